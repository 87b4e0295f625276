package org.jadoube.notation.lenient;

import org.jadoube.bitboard.Board;
import org.jadoube.rules.Role;

/** Says which piece each letter stands for. */
public interface PieceAlphabet {
    /** Board's role for an upper-case letter or a figurine, or Board.NO_ROLE. */
    int role(char letter);

    /** The letter of any piece but the pawn. */
    char letter(Role role);

    /** English SAN, or a line of it, with these letters in place of its own. */
    default String write(String san) {
        char[] written = san.toCharArray();
        for (int i = 0; i < written.length; i++) {
            int role = Board.KNIGHT + "NBRQK".indexOf(written[i]);
            written[i] = role < Board.KNIGHT ? written[i] : letter(Role.values()[role]);
        }
        return new String(written);
    }

    /** An alphabet with these letters for the knight, bishop, rook, queen and king. */
    static PieceAlphabet of(String letters) {
        return new PieceAlphabet() {
            @Override
            public int role(char letter) {
                return PieceLetters.lookUp(letters, letter);
            }

            @Override
            public char letter(Role role) {
                return letters.charAt(role.ordinal() - Board.KNIGHT);
            }
        };
    }
}
