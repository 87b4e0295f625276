package org.jadoube.notation.lenient;

import org.jadoube.bitboard.Board;
import org.jadoube.rules.Role;

/** The letters of knight, bishop, rook, queen and king in the languages that we read, likeliest first. */
public enum PieceLetters implements PieceAlphabet {
    ENGLISH("NBRQK"),
    GERMAN("SLTDK"),
    FRENCH("CFTDR"),
    SPANISH("CATDR"),
    PORTUGUESE("CBTDR"),
    DUTCH("PLTDK"),
    POLISH("SGWHK"),
    CZECH("JSVDK"),
    HUNGARIAN("HFBVK"),
    ROMANIAN("CNTDR"),
    FINNISH("RLTDK"),
    ICELANDIC("RBHDK"),
    ESTONIAN("ROVLK"),
    TURKISH("AFKVŞ"),
    GREEK("ΙΑΠΒΡ"),
    /** The king's two letters, Кр, are folded into the second. Latin letters that look or sound the same count too. */
    RUSSIAN("КСЛФР" + "KC-F-"),
    UKRAINIAN("КСТФР" + "KCTF-"),
    BULGARIAN("КОТДЦ"),
    SERBIAN("СЛТДК");

    /** ChessBase's figurines, as they come out when they are copied without their font. */
    private static final String FONTLESS = "¤¥¦£¢";

    private final String letters;

    @SuppressWarnings("ImmutableEnumChecker") // Filled once. It is consulted for every move of a file.
    private final byte[] asciiRoles = new byte[128];

    PieceLetters(String letters) {
        this.letters = letters;
        for (char letter = 0; letter < asciiRoles.length; letter++) {
            asciiRoles[letter] = (byte) lookUp(letters, letter);
        }
    }

    @Override
    public int role(char letter) {
        return letter < asciiRoles.length ? asciiRoles[letter] : lookUp(letters, letter);
    }

    @Override
    public char letter(Role role) {
        return letters.charAt(role.ordinal() - Board.KNIGHT);
    }

    static int lookUp(String letters, char letter) {
        int index = letters.indexOf(letter);
        index = index < 0 ? FONTLESS.indexOf(letter) : index;
        if (index >= 0) {
            return Board.KNIGHT + index % FONTLESS.length();
        }
        if (letter >= '♔' && letter <= '♟') {
            return Board.KING - (letter - '♔') % 6;
        }
        return letter == 'P' ? Board.PAWN : Board.NO_ROLE;
    }
}
