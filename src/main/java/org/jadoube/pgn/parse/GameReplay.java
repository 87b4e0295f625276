package org.jadoube.pgn.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jadoube.bitboard.Board;
import org.jadoube.bitboard.Moves;
import org.jadoube.notation.lenient.PieceLetters;
import org.jadoube.pgn.parse.Fault.FaultKind;
import org.jadoube.pgn.scan.KnownTag;
import org.jadoube.pgn.scan.Lexer;
import org.jadoube.pgn.scan.Locator;
import org.jadoube.pgn.scan.PgnLimits;
import org.jadoube.pgn.scan.PositionLine;
import org.jadoube.pgn.scan.Token;
import org.jadoube.rules.Position;
import org.jspecify.annotations.Nullable;

/** Reads one game after another, telling a listener what it finds. For one thread. */
final class GameReplay {
    private final ReplayListener listener;
    private final boolean wantsText;
    private final Faults faults = new Faults();
    private final TagChecker header = new TagChecker(faults);
    private final LineStack line = new LineStack();
    private final Vocabulary vocabulary = new Vocabulary();
    private final Numbering numbering = new Numbering(faults, line);
    private final MoveChooser chooser = new MoveChooser(faults, vocabulary);
    private final RemarkFinder remarks = new RemarkFinder(vocabulary, chooser, numbering);
    private final HiddenMoves hidden = new HiddenMoves(faults, line, numbering);
    private final NoteKeeper notes;

    private Spelling spelling = Spelling.ENGLISH;
    private boolean playable;
    private boolean stopped;
    private int plies;
    private int moves;
    private @Nullable String mark;

    GameReplay(ReplayListener listener) {
        this.listener = listener;
        this.wantsText = listener.wantsText();
        notes = new NoteKeeper(faults, listener);
    }

    /** Reads the game as English, and if that fails, in whichever other spelling gets furthest. */
    void read(Lexer lexer) {
        attempt(lexer, Spelling.ENGLISH);
        if (faults.errors() > 0 && playable && !stopped && !lexer.isOversize()) {
            respell(lexer);
        } else if (chooser.hasSeenPawnLetter() && !lexer.isOversize()) {
            attempt(lexer, Spelling.ENGLISH.in(PieceLetters.DUTCH));
            if (faults.errors() > 0) {
                attempt(lexer, Spelling.ENGLISH);
            }
        }
    }

    List<Fault> faults(Lexer lexer, Locator locator) {
        return faults.located(lexer, locator);
    }

    /** Whether the game has a start that we can play from. */
    boolean isPlayable() {
        return playable;
    }

    boolean hasErrors() {
        return faults.errors() > 0;
    }

    /** Whether the listener was told all that the game holds. Past some limits it is not. */
    boolean isComplete(Lexer lexer) {
        return !lexer.isOversize() && notes.isComplete() && header.isComplete();
    }

    /** Of the main line. */
    int plies() {
        return plies;
    }

    /** At the end of the main line, or null if the game has no start that we can play from. */
    @Nullable
    Position position() {
        return playable ? line.position() : null;
    }

    /** The Result tag, else the mark that ends the moves, else "*". */
    String result() {
        return header.result() != null ? header.result() : mark != null ? mark : "*";
    }

    private void respell(Lexer lexer) {
        Spelling best = spelling;
        int furthest = faults.firstErrorAt();
        List<Spelling> others = new ArrayList<>();
        Spelling.languagesOf(lexer, vocabulary).forEach(letters -> others.add(Spelling.ENGLISH.in(letters)));
        if (header.deniesFen()) {
            others.add(Spelling.ENGLISH.fromUsualStart());
        }
        for (Spelling other : others) {
            attempt(lexer, other);
            if (faults.firstErrorAt() > furthest) {
                best = spelling;
                furthest = faults.firstErrorAt();
            }
        }
        // Where all is in lower case, only the later moves can tell whether bxc6 was a pawn or a bishop.
        int fork = chooser.openForks() - 1;
        for (int tries = 0; fork >= 0 && tries < 2 * Spelling.MAX_FORKS && furthest < Integer.MAX_VALUE; tries++) {
            attempt(lexer, best.withBishopAt(fork--));
            if (faults.firstErrorAt() > furthest) {
                best = spelling;
                furthest = faults.firstErrorAt();
                fork = chooser.openForks() - 1;
            }
        }
        if (!spelling.equals(best)) {
            attempt(lexer, best);
        }
    }

    private void attempt(Lexer lexer, Spelling chosen) {
        spelling = chosen;
        vocabulary.use(chosen.letters());
        stopped = false;
        plies = 0;
        moves = 0;
        notes.begin();
        chooser.begin(chosen);
        hidden.begin(chosen.letters());
        mark = null;
        faults.clear();
        header.clear();
        lexer.rewind();
        listener.begin();

        Token token = readTags(lexer);
        if (chosen.letters() != PieceLetters.ENGLISH) {
            faults.add(
                    FaultKind.FOREIGN_LETTERS, lexer.start(), chosen.letters().name());
        }
        Position start = header.start(chosen.usualStart());
        playable = start != null;
        Position shown = Objects.requireNonNullElse(start, Position.standard());
        line.begin(shown);
        numbering.begin(header.hasFen() && !chosen.usualStart());
        listener.start(shown);
        if (start == null
                && token != Token.END
                && (token != Token.RESULT || lexer.fork().next() == Token.NUMBER)) {
            token = skipLine(lexer, token);
        }
        readMoves(lexer, token);
        if (!stopped) {
            finish(lexer);
        }
    }

    /** Returns the first token that is not among the tags. */
    private Token readTags(Lexer lexer) {
        while (true) {
            Token token = lexer.nextPlainTag() ? Token.TAG : lexer.next();
            if (token == Token.TAG) {
                if (header.read(lexer) && listener.wantsTags()) {
                    listener.tag(lexer.tag().name(), lexer.tag().value());
                }
            } else if (token == Token.COMMENT || token == Token.STRAY) {
                notes.note(lexer, token);
                if (token == Token.COMMENT) {
                    hidden.title(lexer);
                }
            } else if (token == Token.POSITION) {
                readPosition(lexer, Objects.requireNonNull(lexer.positionLine()));
            } else {
                return token;
            }
        }
    }

    /** It is told as the tags that would say the same. */
    private void readPosition(Lexer lexer, PositionLine position) {
        header.startFrom(position.fen(), lexer.start());
        if (listener.wantsTags()) {
            if (!position.name().isEmpty() && !header.has(KnownTag.EVENT)) {
                listener.tag(KnownTag.EVENT.spelling(), position.name());
            } else if (!position.name().isEmpty() && position.operations().isEmpty()) {
                listener.comment(position.name());
            }
            listener.tag(KnownTag.FEN.spelling(), position.fen());
        }
        notes.keep(lexer, position.operations());
    }

    private void readMoves(Lexer lexer, Token first) {
        Token token = first;
        while (token != Token.END) {
            if (token == Token.WORD) {
                token = word(lexer, vocabulary.word(lexer));
            } else if (token == Token.NUMBER) {
                numbering.read(lexer);
                token = lexer.next();
                if (token == Token.END && mark == null && lexer.isAtEndOfInput() && numbering.isWaiting()) {
                    faults.add(FaultKind.CUT_OFF, lexer.start(), "");
                }
            } else {
                token = other(lexer, token);
            }
        }
    }

    /** Deals with a word and any plain moves after it, and returns the next token. */
    private Token word(Lexer lexer, Word word) {
        int move = word.plainMove(line.board());
        if (move == Moves.NONE || moves >= PgnLimits.MOVES || numbering.lead() != 0) {
            return unusualWord(lexer, word);
        }
        numbering.settle(true);
        return play(move) && playPlainMoves(lexer) ? lexer.next() : Token.END;
    }

    /** Plays on for as long as there is nothing to remark on. Nearly all of a large file's time is spent here. */
    private boolean playPlainMoves(Lexer lexer) {
        for (long key = lexer.peekPlain(); key != 0 && moves < PgnLimits.MOVES; key = lexer.peekPlain()) {
            Word word = vocabulary.known(key);
            int move = word == null ? Moves.NONE : word.plainMove(line.board());
            if (move == Moves.NONE || !lexer.isPlainNumbered(numbering.due())) {
                break;
            }
            lexer.takePlain();
            if (!play(move)) {
                return false;
            }
        }
        return true;
    }

    private boolean play(int move) {
        line.play(move);
        moves++;
        if (line.depth() == 0) {
            plies++;
        }
        stopped = !listener.move(move, line.board(), line.depth());
        return !stopped;
    }

    /** Deals with the token, and returns the next. */
    private Token other(Lexer lexer, Token token) {
        if (token == Token.OPEN || token == Token.CLOSE || token == Token.RESULT) {
            numbering.settle(false);
        }
        switch (token) {
            case COMMENT -> {
                notes.note(lexer, token);
                hidden.comment(lexer);
            }
            case STRAY -> notes.note(lexer, token);
            case GLYPH -> notes.glyph(lexer, lexer.number());
            case SEMICOLON -> faults.addOnce(FaultKind.SEMICOLONS, lexer.start());
            case BRACE -> faults.add(FaultKind.STRAY_BRACE, lexer.start(), "");
            case OPEN -> {
                return open(lexer);
            }
            case CLOSE -> {
                if (line.depth() == 0) {
                    faults.add(FaultKind.STRAY_PARENTHESIS, lexer.start(), "");
                } else {
                    line.close();
                    listener.close();
                }
            }
            case RESULT -> {
                return result(lexer);
            }
            case TAG, POSITION, NUMBER, WORD, END -> throw new IllegalStateException(token.name());
        }
        return lexer.next();
    }

    private Token open(Lexer lexer) {
        int at = lexer.start();
        if (line.depth() == PgnLimits.NESTING || moves >= PgnLimits.MOVES) {
            faults.add(moves < PgnLimits.MOVES ? FaultKind.TOO_DEEP : FaultKind.TOO_MANY_MOVES, at, "");
            return skipLine(lexer, Token.OPEN);
        }
        if (line.depth() == 0 && !line.hasMoved()) {
            // There is no move for it to replace, so it can only be a remark.
            String remark = UnreadTail.remark(lexer);
            if (remark != null) {
                notes.stray(lexer, at, remark);
                return lexer.next();
            }
        }
        line.open(at);
        listener.open();
        return lexer.next();
    }

    private Token result(Lexer lexer) {
        int at = lexer.start();
        String result = lexer.result();
        Token next = lexer.next();
        boolean endsGame = line.depth() == 0 ? next != Token.NUMBER : next == Token.END;
        if (endsGame) {
            mark = result;
            if (header.result() != null && !header.result().equals(result)) {
                faults.add(FaultKind.RESULTS_DIFFER, at, result);
                if (wantsText && !result.equals("*")) {
                    listener.comment(result);
                }
            }
        } else if (line.depth() == 0) {
            notes.stray(lexer, at, result);
        } else if (!result.equals("*")) {
            notes.keep(lexer, result);
        }
        return next;
    }

    private Token unusualWord(Lexer lexer, Word word) {
        if (isOddResult(lexer, word)) {
            mark = "*";
            numbering.drop();
            return lexer.next();
        }
        boolean whole = word.kind() == Word.WordKind.PASS
                || word.kind() == Word.WordKind.ASIDE
                || (word.kind() == Word.WordKind.SIGN && !numbering.isWaiting())
                || (word.fits(line.board()) && !word.mayNameWing());
        Word respaced = whole ? null : respace(lexer, word);
        if (respaced != null) {
            return move(lexer, respaced);
        }
        return switch (word.kind()) {
            case MOVE, PASS -> move(lexer, word);
            case SIGN -> sign(lexer, word);
            case ASIDE -> {
                notes.keep(lexer, lexer.word());
                yield lexer.next();
            }
            case SYMBOLS -> {
                notes.stray(lexer, lexer.start(), lexer.word());
                yield lexer.next();
            }
            case PROSE -> remark(lexer, word);
            case NONSENSE -> badMove(lexer, word);
        };
    }

    /** The legal move that begins here if spaces are missing or extra, or null. The lexer is left at its end. */
    private @Nullable Word respace(Lexer lexer, Word word) {
        // In a game that has had spaces so far, "d4d5" is one move that cannot be played.
        boolean maySplit = word.kind() != Word.WordKind.MOVE || moves == 0 || faults.has(FaultKind.RUN_TOGETHER);
        String first = maySplit ? lexer.firstOfRun() : null;
        if (first != null
                && (faults.has(FaultKind.RUN_TOGETHER)
                        || Word.of(first, spelling.letters()).fits(line.board()))) {
            faults.addOnce(FaultKind.RUN_TOGETHER, lexer.start());
            lexer.splitRun();
            return vocabulary.word(lexer);
        }
        SpacedMove spaced = SpacedMove.find(lexer, line.board(), spelling.letters(), numbering.due() / 2 + 2);
        if (spaced == null) {
            return null;
        }
        lexer.extendWordTo(spaced.end());
        return spaced.word();
    }

    /** Whether this last word is a result that PGN has no mark for, such as the "0-0" of a game that both lost. */
    private boolean isOddResult(Lexer lexer, Word word) {
        boolean zeros = word.text().replace(" ", "").equals("0-0");
        boolean tagged = header.isOddResult(word.text());
        if (!(zeros || tagged) || line.depth() > 0 || !RemarkFinder.isLastWord(lexer)) {
            return false;
        }
        boolean castles = zeros && word.move(line.board()) != Moves.NONE;
        if (castles && (numbering.isWaiting() || !tagged)) {
            // A game with a Result tag ends in a mark.
            if (header.has(KnownTag.RESULT)) {
                faults.add(FaultKind.READ_AS_CASTLING, lexer.start(), word.text());
            }
            return false;
        }
        if (castles) {
            faults.add(FaultKind.READ_AS_RESULT, lexer.start(), word.text());
        } else if (!tagged && moves == 0 && !numbering.isWaiting()) {
            notes.stray(lexer, lexer.start(), word.text());
            return true;
        }
        return tagged;
    }

    private Token move(Lexer lexer, Word word) {
        boolean pass = word.kind() == Word.WordKind.PASS;
        if (pass && moves == 0 && line.board().turn == Board.BLACK && numbering.isWaiting() && !numbering.isBlacks()) {
            numbering.drop();
            return lexer.next(); // "1. -- e5" only holds White's place.
        }
        if (moves >= PgnLimits.MOVES) {
            faults.add(FaultKind.TOO_MANY_MOVES, lexer.start(), "");
            return skipLine(lexer, Token.WORD);
        }
        // On a diagram of one side's pieces, that side makes every move.
        if (!pass && line.board().us == 0 && line.board().them != 0 && !play(LineStack.PASS)) {
            return Token.END;
        }
        int lead = numbering.lead();
        Board meant = line.beside(lead);
        if (meant != null && word.fits(meant)) {
            faults.add(
                    lead < -1 ? FaultKind.LATE_VARIATION : FaultKind.MISPLACED_VARIATION,
                    numbering.at(),
                    numbering.written(),
                    new Fault.Turn(line.position()));
            if (lead >= -1) {
                return skipLine(lexer, Token.WORD, numbering.written() + " ");
            }
            line.branchEarlier(-lead);
            listener.branchEarlier(-lead);
        }
        int move = pass ? LineStack.PASS : chooser.choose(lexer, word, line.board());
        if (pass ? line.board().checkers != 0 : move == Moves.NONE) {
            return chooser.isMove(word) || numbering.isWaiting() ? badMove(lexer, word) : remark(lexer, word);
        }
        numbering.settle(true);
        return play(move) ? glyphs(lexer, word) : Token.END;
    }

    private Token sign(Lexer lexer, Word word) {
        if (word.couldBePieceLetter() && numbering.isWaiting()) {
            return badMove(lexer, word);
        }
        if (word.couldBePieceLetter() && chooser.joinsIntoMove(lexer, word, line.board())) {
            faults.add(FaultKind.READ_AS_GLYPH, lexer.start(), word.text());
        }
        return glyphs(lexer, word);
    }

    private Token remark(Lexer lexer, Word word) {
        int at = lexer.start();
        int end = remarks.end(lexer);
        if (end < 0) {
            return badMove(lexer, word);
        }
        notes.stray(lexer, at, lexer.decode(at, end));
        Token token;
        do {
            token = lexer.next();
        } while (token != Token.END && lexer.start() < end);
        return token;
    }

    private Token badMove(Lexer lexer, Word word) {
        boolean isMove = word.kind() == Word.WordKind.MOVE;
        boolean cutOff = !isMove && mark == null && lexer.isAtEndOfInput();
        faults.add(
                cutOff ? FaultKind.CUT_OFF : FaultKind.BAD_MOVE,
                lexer.start(),
                word.text(),
                !faults.hasRoomForErrors()
                        ? null
                        : isMove && numbering.lead() == 1
                                ? new Fault.Skipped(line.position())
                                : new Fault.After(line.history(), spelling.letters()));
        numbering.settle(false);
        return skipLine(lexer, Token.WORD);
    }

    private Token glyphs(Lexer lexer, Word word) {
        for (int glyph : word.glyphs()) {
            notes.glyph(lexer, glyph);
        }
        if (!word.symbols().isEmpty()) {
            notes.stray(lexer, lexer.start(), word.symbols());
        }
        return lexer.next();
    }

    private Token skipLine(Lexer lexer, Token first) {
        return skipLine(lexer, first, "");
    }

    /** Passes over the rest of this line, keeping its text, and returns the token that ends it. */
    private Token skipLine(Lexer lexer, Token first, String number) {
        moves++;
        numbering.drop();
        UnreadTail tail = new UnreadTail(wantsText, spelling.letters(), faults);
        Token token = tail.read(lexer, first, line.depth() > 0);
        if (wantsText) {
            listener.tail(number + tail.text());
        }
        if (tail.mark() != null) {
            mark = tail.mark();
        }
        return token;
    }

    private void finish(Lexer lexer) {
        numbering.settle(false);
        chooser.finish();
        int undecodable = lexer.firstUndecodable();
        if (undecodable >= 0) {
            faults.add(
                    FaultKind.UNDECODABLE,
                    undecodable,
                    lexer.encoding().charset().displayName());
        }
        if (lexer.isOversize()) {
            faults.clear();
            faults.add(FaultKind.GAME_TOO_LARGE, lexer.origin(), Integer.toString(lexer.sizeLimit() >> 20));
        }
        for (boolean innermost = true; line.depth() > 0; innermost = false) {
            if (innermost && !lexer.isOversize()) {
                faults.add(FaultKind.UNCLOSED_VARIATION, line.openedAt(), "");
            }
            line.close();
            listener.close();
        }
        if (playable && faults.errors() == 0) {
            hidden.finish(lexer, mark != null);
        }
        if (moves == 0 && mark == null && faults.errors() == 0 && lexer.isGame() && lexer.positionLine() == null) {
            faults.add(FaultKind.NO_MOVES_OR_RESULT, Math.max(lexer.origin(), header.lastTagAt()), "");
        }
    }
}
