package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The signs that annotators type in place of numbered glyphs. */
final class Glyphs {
    private static final int LONGEST_SIGN = 3;

    private static final String TABLE = """
            1 !|2 ?|3 !! ‼|4 ?? ⁇|5 !? ⁉|6 ?! ⁈|7 □|10 =|13 ∞ ~ ~~|14 += +/= ⩲|15 =+ =/+ ⩱|16 +/- ±|17 -/+ ∓|18 +-|19 -+\
            |20 +--|21 --+|22 ⨀ ⊙|26 ○|32 ⟳|36 ↑|40 → ->|44 =/∞ ∞/= =∞ =/~ ~/= ⯹|132 ⇆ ⇄ <=>|138 ⨁ ⊕|140 ∆ Δ|141 ∇\
            |142 ⌓ >= ≥|143 <= ≤|145 RR|146 N TN""";

    private static final Map<String, Integer> NUMBERS = new HashMap<>();

    static {
        for (String entry : TABLE.split("\\|", -1)) {
            String[] signs = entry.split(" ", -1);
            for (int i = 1; i < signs.length; i++) {
                NUMBERS.put(signs[i], Integer.valueOf(signs[0]));
            }
        }
    }

    private Glyphs() {}

    /** The glyph's number, or 0 if the sign is none. */
    static int number(String sign) {
        return NUMBERS.getOrDefault(sign, 0);
    }

    /** The glyphs in a run of signs such as "!?+-", or null if it holds anything but signs, check marks and dots. */
    static @Nullable List<Integer> numbers(String signs) {
        if (signs.isEmpty()) {
            return List.of();
        }
        List<Integer> numbers = new ArrayList<>();
        for (int from = 0, to; from < signs.length(); from = to) {
            to = Math.min(signs.length(), from + LONGEST_SIGN);
            while (to > from + 1 && number(signs.substring(from, to)) == 0) {
                to--;
            }
            int number = number(signs.substring(from, to));
            if (number > 0) {
                numbers.add(number);
            } else if ("+#.…".indexOf(signs.charAt(from)) < 0) {
                return null;
            }
        }
        return List.copyOf(numbers);
    }
}
