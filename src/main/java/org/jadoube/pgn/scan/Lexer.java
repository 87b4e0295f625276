package org.jadoube.pgn.scan;

import org.jadoube.pgn.input.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Reads one game's tokens from bytes, and decides where the game ends. A game runs from its
 * title, if it has one, to the first thing that belongs to the next game, so the games of a file leave no gaps.
 *
 * <p>A game with a {@link Wrapping} is read from an unwrapped copy. So the places of its tokens are in the text that is
 * read, and only {@link #gameStart}, {@link #finish} and {@link #sourceOf} speak of the source.
 */
public final class Lexer {
    /**
     * Each phase reads in its own way. A switch would let the JIT inline them all into every caller, and compiling that
     * takes longer than reading 100,000 games.
     */
    private enum Phase {
        BEFORE,
        TAGS {
            @Override
            Token read(Lexer lexer, int c, int from) {
                return lexer.amongTags(c, lexer.breaksSince(from));
            }
        },
        /** After a position that stands in place of tags. */
        POSITION {
            @Override
            Token read(Lexer lexer, int c, int from) {
                return lexer.afterPosition(c, lexer.breaksSince(from));
            }
        },
        MOVES {
            @Override
            Token read(Lexer lexer, int c, int from) {
                return lexer.amongMoves(c, lexer.breaksSince(from), from);
            }
        },
        /** In a word that holds several moves. Nothing here may change where the game ends. */
        RUN {
            @Override
            Token read(Lexer lexer, int c, int from) {
                return lexer.inRun(c, from);
            }
        },
        AFTER {
            @Override
            Token read(Lexer lexer, int c, int from) {
                return lexer.afterResult(c, lexer.breaksSince(from));
            }
        },
        /** In text that follows the file's last game. */
        TRAILING,
        DONE;

        /** The token whose first byte is {@code c}; the one before it ended at {@code from}. */
        Token read(Lexer lexer, int c, int from) {
            return lexer.beforeGame(c);
        }
    }

    private static final int LONGEST_TRAILER = 64 << 10;

    private final byte[] source;
    private final int length;
    private final Encoding encoding;
    private final Unwrapper unwrapper;
    private final ByteWindow bytes;
    private final TagPair tag;
    private final LineClassifier layout;
    private final PlainText plain;
    private final CommentEnd commentEnd;

    private @Nullable UnwrappedText unwrapped;
    private Phase phase = Phase.DONE;
    private int gameStart;
    private int origin;
    private int position;
    private int start;
    private boolean game;
    private int depth;
    private int rosterSeen;
    private long firstTag;
    private int number;
    private boolean pastMoveOne;
    private int dots;
    private long packed;
    private int textStart;
    private int textEnd;
    private int movesStart;
    private boolean titled;
    private String title = "";
    private boolean semicolons;
    private boolean inBrackets;
    private int runEnd;
    private @Nullable PositionLine positionLine;
    private String result = "*";
    private int resultEnd;

    public Lexer(byte[] array, int length, Encoding encoding) {
        this.source = array;
        this.encoding = encoding;
        this.unwrapper = new Unwrapper(array, length, encoding);
        this.length = length;
        this.bytes = new ByteWindow(array, length, encoding);
        this.tag = new TagPair(bytes);
        this.layout = new LineClassifier(bytes);
        this.plain = new PlainText(array);
        this.commentEnd = new CommentEnd(bytes, layout);
    }

    /** Starts on the game whose text begins here. */
    public void begin(int offset) {
        begin(offset, unwrapper.unwrap(offset));
        bytes.overrun = unwrapper.reachedEnd();
    }

    /** Starts on the game whose text begins here, without looking for wrappings. */
    public void beginAsWritten(int offset) {
        begin(offset, null);
    }

    private void begin(int offset, @Nullable UnwrappedText text) {
        unwrapped = text;
        gameStart = offset;
        origin = text == null ? offset : 0;
        bytes.array = text == null ? source : text.bytes;
        bytes.encoding = text == null ? encoding : text.encoding;
        bytes.limit = text == null ? (int) Math.min(length, (long) offset + PgnLimits.GAME_BYTES) : text.bytes.length;
        bytes.overrun = false;
        plain.text = bytes.array;
        rewind();
    }

    /** Goes back to the start of the game, to read it another way. */
    public void rewind() {
        phase = Phase.BEFORE;
        position = origin;
        start = origin;
        titled = false;
        title = "";
        semicolons = false;
        inBrackets = false;
        positionLine = null;
        commentEnd.searchesInVain = 0;
        game = false;
        depth = 0;
        rosterSeen = 0;
        pastMoveOne = false;
        resultEnd = -1;
        result = "*";
    }

    /** A second lexer at the same place, for looking ahead. */
    public Lexer fork() {
        Lexer fork = new Lexer(source, length, encoding);
        fork.begin(gameStart, unwrapped);
        fork.game = game;
        fork.movesStart = movesStart;
        fork.titled = titled;
        fork.semicolons = semicolons;
        fork.inBrackets = inBrackets;
        fork.runEnd = runEnd;
        fork.positionLine = positionLine;
        fork.commentEnd.searchesInVain = commentEnd.searchesInVain;
        fork.phase = phase;
        fork.position = position;
        fork.depth = depth;
        fork.rosterSeen = rosterSeen;
        fork.firstTag = firstTag;
        fork.pastMoveOne = pastMoveOne;
        fork.resultEnd = resultEnd;
        return fork;
    }

    /** Runs to the end of the game, and returns where the next one begins. */
    public int finish() {
        int searched = 0;
        while (true) {
            if (position >= searched && pastMoveOne && isPlainPossible()) {
                int stop = plain.harmlessEnd(position, bytes.limit);
                position = plain.twoWordsBefore(stop, position);
                searched = stop + 1;
            }
            if (peekPlain() != 0) {
                takePlain();
            } else if (next() == Token.END) {
                return unwrapped == null ? position : unwrapped.sourceCut(position);
            }
        }
    }

    /**
     * Looks at the next word and any number before it, if they are as plain as "12. Nbd7+".
     *
     * @return the word as {@link #packed} gives it, or 0 if what follows is not so plain
     */
    public long peekPlain() {
        return isPlainPossible() ? plain.peek(position, bytes.limit) : 0;
    }

    /** Below a bare position, any line may be the title of the next. */
    private boolean isPlainPossible() {
        return phase == Phase.MOVES && positionLine == null;
    }

    /** Whether the word that was peeked at has no number, or that of the move after this many half-moves. */
    public boolean isPlainNumbered(int ply) {
        return plain.number == 0 || 2 * plain.number - (plain.black ? 1 : 2) == ply;
    }

    /** Moves past the word that was peeked at. */
    public void takePlain() {
        position = plain.end;
        pastMoveOne |= plain.number > 1 && depth == 0;
    }

    /** Reads the next token if it is a plain tag on the next line. */
    public boolean nextPlainTag() {
        if (phase != Phase.TAGS || position > bytes.limit - PlainText.REACH) {
            return false;
        }
        int at = plain.afterGap(position);
        if (!tag.findPlain(at)) {
            return false;
        }
        int bit = tag.known().rosterBit();
        if ((rosterSeen & bit) != 0) {
            return false;
        }
        rosterSeen |= bit;
        start = at;
        position = tag.end();
        return true;
    }

    public Token next() {
        if (phase == Phase.DONE) {
            return Token.END;
        }
        int from = position;
        start = bytes.skipSpace(from);
        position = start;
        commentEnd.braces = Braces.PLAIN;
        int c = bytes.at(start);
        return c == ByteWindow.NONE ? endGame() : phase.read(this, c, from);
    }

    private int breaksSince(int from) {
        return bytes.breaks(from, start);
    }

    private Token beforeGame(int c) {
        if (c == '{') {
            Token comment = braceComment();
            return braces() == Braces.UNCLOSED ? stray(position) : comment;
        }
        if (c == ';' || c == '%') {
            return lineComment();
        }
        if (phase == Phase.BEFORE && layout.opensTags(start) && tag.find(start)) {
            game = true;
            phase = Phase.TAGS;
            firstTag = tag.nameHash();
            rosterSeen = tag.known().rosterBit();
            position = tag.end();
            return Token.TAG;
        }
        if (phase == Phase.BEFORE && readPosition()) {
            return Token.POSITION;
        }
        if (phase == Phase.BEFORE && layout.isMoves(start)) {
            return firstAmongMoves(c);
        }
        titled = true;
        if (phase == Phase.BEFORE && layout.isTitleOfPosition(start)) {
            stray(bytes.lineEnd(start));
            title = text().strip();
            return Token.COMMENT;
        }
        return strayLine();
    }

    private Token amongTags(int c, int breaks) {
        if (tag.find(start)) {
            int bit = tag.known().rosterBit();
            boolean repeats = (rosterSeen & bit) != 0;
            // A game may have neither moves nor result; then only a repeated tag shows that the next has begun.
            if (breaks > 1
                    ? repeats || tag.nameHash() == firstTag
                    : repeats && tag.known() == KnownTag.EVENT && rosterSeen != bit) {
                return endGame();
            }
            rosterSeen |= bit;
            position = tag.end();
            return Token.TAG;
        }
        if (c == '{') {
            return braceComment();
        }
        if (c == ';' || c == '%') {
            return lineComment();
        }
        if (PositionLine.isAt(bytes, start, !ByteWindow.isDigit(c))) {
            return (rosterSeen & KnownTag.FEN.rosterBit()) == 0 && readPosition() ? Token.POSITION : endGame();
        }
        if (!bytes.startsWith(start, "1.") && layout.isTitle(start)) {
            return strayLine();
        }
        return firstAmongMoves(c);
    }

    private boolean readPosition() {
        PositionLine.FoundPosition found = PositionLine.find(bytes, start);
        if (found != null) {
            game = true;
            phase = Phase.POSITION;
            positionLine = found.line().orNamed(title);
            position = found.end();
        }
        return found != null;
    }

    private Token afterPosition(int c, int breaks) {
        if (c == '{') {
            return braceComment();
        }
        if (c == ';' || c == '%') {
            return lineComment();
        }
        if (layout.opensTags(start) || isNextPosition(breaks) || (breaks > 1 && layout.isTitle(start))) {
            return endGame();
        }
        boolean moves = c == '(' || layout.isMovesWhereDue(start) || ResultMarks.find(bytes, start) != null;
        return moves ? firstAmongMoves(c) : strayLine();
    }

    /** Whether the next position begins here. A list that has one title above a position has all of them there. */
    private boolean isNextPosition(int breaks) {
        return breaks > 0
                && (PositionLine.isAt(bytes, start, breaks > 1 || positionLine != null)
                        || (positionLine != null && titled && layout.isTitleOfPosition(start)));
    }

    private Token firstAmongMoves(int c) {
        game = true;
        phase = Phase.MOVES;
        movesStart = start;
        inBrackets = c == '[' && bytes.startsWith(start + 1, "1.") && layout.isMoves(start + 1);
        return inBrackets ? filler() : amongMoves(c, 0, start);
    }

    private Token amongMoves(int c, int breaks, int from) {
        if (c == ']' && inBrackets) {
            inBrackets = false;
            return filler();
        }
        if (c == '{') {
            return braceComment();
        }
        if (c == ';' && layout.partsMoves(start, movesStart, semicolons)) {
            semicolons = true;
            position++;
            return Token.SEMICOLON;
        }
        if (c == ';' || (c == '%' && breaks > 0)) {
            return lineComment();
        }
        int asideEnd = c == '(' || c == '[' ? Asides.end(bytes, start) : -1;
        if (asideEnd > 0) {
            stray(asideEnd);
            return Token.COMMENT;
        }
        if (c == '[') {
            return layout.opensTags(start) ? endGame() : bracketed();
        }
        if (c == '(' || c == ')' || c == '}') {
            position++;
            depth = Math.max(0, depth + (c == '(' ? 1 : c == ')' ? -1 : 0));
            return c == '(' ? Token.OPEN : c == ')' ? Token.CLOSE : Token.BRACE;
        }
        if (c == '$' && ByteWindow.isDigit(bytes.at(start + 1))) {
            number = digits(start + 1);
            return Token.GLYPH;
        }
        ResultMarks.ResultMark mark = ResultMarks.find(bytes, start);
        if (mark != null) {
            result = mark.result();
            position = mark.end();
            resultEnd = position;
            phase = depth == 0 ? Phase.AFTER : Phase.MOVES;
            return Token.RESULT;
        }
        boolean mayEnd = breaks > 0 && (depth == 0 || from == resultEnd);
        if (mayEnd && (startsAgain(breaks, from) || isNextPosition(breaks) || (breaks > 1 && layout.isTitle(start)))) {
            return endGame();
        }
        return numberOrWord(c);
    }

    /** Whether move 1 follows other moves, as when games have neither tags nor results. */
    private boolean startsAgain(int breaks, int from) {
        if (bytes.at(start) != '1' || !(bytes.at(start + 1) == '.' || bytes.at(start + 1) == ' ')) {
            return false;
        }
        if (breaks > 1 && pastMoveOne) {
            return bytes.at(start + 1) == '.' && layout.isMoves(start);
        }
        boolean bare = rosterSeen == 0 && positionLine == null && from > movesStart;
        return layout.startsAnotherGame(start, pastMoveOne, bare && bytes.lineStart(from, movesStart) == movesStart);
    }

    private Token afterResult(int c, int breaks) {
        if (c == ']' && inBrackets) {
            inBrackets = false;
            position++;
            return next();
        }
        if ((c == '[' && layout.opensTags(start)) || isNextPosition(breaks)) {
            return endGame();
        }
        if (c == '{' && breaks < 2) {
            return braceComment();
        }
        if (c == ';' && breaks == 0) {
            return lineComment();
        }
        if (c == '}' && breaks < 2) {
            position++;
            return Token.BRACE;
        }
        if (layout.isMoves(start)) {
            boolean goesOn =
                    breaks < 2 && ByteWindow.isDigit(c) && digits(start) > 1 && ByteWindow.isDot(bytes.at(position));
            position = start;
            phase = Phase.MOVES;
            return goesOn ? amongMoves(c, 0, start) : endGame();
        }
        if (breaks == 0) {
            return strayLine();
        }
        if (!noGameFollows()) {
            return endGame();
        }
        phase = Phase.TRAILING;
        return beforeGame(c);
    }

    private boolean noGameFollows() {
        Lexer ahead = fork();
        ahead.phase = Phase.BEFORE;
        ahead.game = false;
        ahead.bytes.limit = Math.min(bytes.limit, start + LONGEST_TRAILER);
        Token token;
        do {
            token = ahead.next();
        } while (token != Token.END && !ahead.game);
        boolean sawAll = ahead.bytes.limit == bytes.limit;
        bytes.overrun |= sawAll && ahead.bytes.overrun;
        return sawAll && !ahead.game;
    }

    private Token endGame() {
        phase = Phase.DONE;
        position = start;
        return Token.END;
    }

    /** Passes over one character that means nothing. */
    private Token filler() {
        position++;
        number = 0;
        dots = 0;
        return Token.NUMBER;
    }

    /** The first move of the word, if more moves follow it with no space between; else null. */
    public @Nullable String firstOfRun() {
        int end = phase == Phase.MOVES ? RunTogether.moveEnd(bytes, start, position) : -1;
        return end > 0 && end < position && RunTogether.goesOn(bytes, end, position)
                ? bytes.notation(start, end)
                : null;
    }

    /** Makes {@link #firstOfRun} the token. The rest of the word follows, a move or a number at a time. */
    public void splitRun() {
        runEnd = position;
        phase = Phase.RUN;
        endWordAt(RunTogether.moveEnd(bytes, start, runEnd));
    }

    /** Makes one token of the word and those that follow it, up to a place where one of them ends. */
    public void extendWordTo(int end) {
        int first = start;
        while (position < end) {
            next();
        }
        start = first;
        endWordAt(end);
    }

    private Token inRun(int c, int from) {
        if (start >= runEnd) {
            phase = Phase.MOVES;
            return amongMoves(c, breaksSince(from), from);
        }
        ResultMarks.ResultMark mark = ResultMarks.find(bytes, start);
        if (mark != null && mark.end() == runEnd) {
            result = mark.result();
            position = runEnd;
            return Token.RESULT;
        }
        int moveEnd = RunTogether.moveEnd(bytes, start, runEnd);
        if (moveEnd > 0 || !(ByteWindow.isDigit(c) || ByteWindow.isDot(bytes.character(start)))) {
            return endWordAt(moveEnd > 0 ? moveEnd : runEnd);
        }
        number = digits(start);
        dots = skipDots();
        return Token.NUMBER;
    }

    private Token numberOrWord(int c) {
        if (c == ',') {
            return filler();
        }
        int value = digits(start);
        if (isNumericMove()
                || (value == 0
                        && bytes.at(position) == '.'
                        && position > start
                        && ByteWindow.isDigit(bytes.at(position + 1)))) {
            return readWord();
        }
        int count = skipDots();
        int next = bytes.character(position);
        if (count > 0 || (value > 0 && (WordEnd.isAt(next) || ByteWindow.isLetter(next)))) {
            numbered(value, count);
            return Token.NUMBER;
        }
        return readWord();
    }

    private int skipDots() {
        int count = 0;
        for (int dot = bytes.character(position); ByteWindow.isDot(dot); dot = bytes.character(position)) {
            count += dot == '…' ? 3 : 1;
            position += bytes.width(position);
        }
        return count;
    }

    /** Four digits with no dot after them are a move such as "5254", or a year. */
    private boolean isNumericMove() {
        return position - start >= 4 && !ByteWindow.isDot(bytes.character(position));
    }

    private void numbered(int value, int count) {
        number = value;
        dots = count;
        pastMoveOne |= value > 1 && depth == 0;
    }

    private int digits(int from) {
        int value = 0;
        for (position = from; ByteWindow.isDigit(bytes.at(position)); position++) {
            value = Math.min(value * 10 + bytes.array[position] - '0', 99_999_999);
        }
        return value;
    }

    private Token readWord() {
        int end = WordEnd.find(bytes, start);
        return endWordAt(inBrackets && bytes.array[end - 1] == ']' && end > start + 1 ? end - 1 : end);
    }

    private Token endWordAt(int end) {
        position = end;
        packed = 0;
        for (int i = position - 1; i >= start && position - start <= Long.BYTES; i--) {
            packed = packed << 8 | (bytes.array[i] & 0xff);
        }
        return Token.WORD;
    }

    private Token braceComment() {
        textStart = start + 1;
        textEnd = commentEnd.find(textStart);
        boolean unclosed = braces() == Braces.UNCLOSED;
        position = unclosed ? textEnd : textEnd + 1;
        if (unclosed && game) {
            phase = Phase.AFTER;
        }
        return Token.COMMENT;
    }

    private Token lineComment() {
        textStart = start + 1;
        textEnd = bytes.lineEnd(start);
        position = textEnd;
        return Token.COMMENT;
    }

    /** Something in square brackets that is no tag, such as a clock time outside its braces. */
    private Token bracketed() {
        int at = start + 1;
        int c = bytes.at(at);
        while (c != ByteWindow.NONE && c != ']' && c != '[' && !ByteWindow.isBreak(c)) {
            c = bytes.at(++at);
        }
        return c == ']' ? stray(at + 1) : readWord();
    }

    private Token strayLine() {
        int at = start + 1;
        for (int c = bytes.at(at); c != ByteWindow.NONE && !ByteWindow.isBreak(c); c = bytes.at(++at)) {
            if (c == '[' && bytes.startsWith(at, "[Event \"")) {
                break;
            }
        }
        return stray(at);
    }

    private Token stray(int end) {
        commentEnd.braces = Braces.PLAIN;
        textStart = start;
        textEnd = end;
        position = end;
        return Token.STRAY;
    }

    /** Whether tags or moves have been met. Text with neither is not a game. */
    public boolean isGame() {
        return game;
    }

    /** Whether there is nothing but space where the game should be. */
    public boolean isBlank() {
        return bytes.at(bytes.skipSpace(origin)) == ByteWindow.NONE && !isOversize();
    }

    /** Whether the game has run into its {@link #sizeLimit}. */
    public boolean isOversize() {
        return bytes.overrun && (unwrapped == null ? bytes.limit : unwrapped.to) < length;
    }

    /** In bytes. */
    public int sizeLimit() {
        return unwrapped == null ? PgnLimits.GAME_BYTES : PgnLimits.WRAPPED_BYTES;
    }

    /** Whether the game was read without needing to know what follows these bytes. */
    boolean isSettled() {
        return !bytes.overrun;
    }

    /** Whether the tags, and any comments among them, are behind us. */
    public boolean isPastTags() {
        return phase != Phase.BEFORE && phase != Phase.TAGS;
    }

    /** Whether nothing at all follows the token. */
    public boolean isAtEndOfInput() {
        return bytes.at(position) == ByteWindow.NONE;
    }

    public byte[] bytes() {
        return bytes.array;
    }

    public int gameStart() {
        return gameStart;
    }

    /** Where the game begins in the text that is read. */
    public int origin() {
        return origin;
    }

    /** Where a place in the text that is read stands in the source. */
    public int sourceOf(int at) {
        return unwrapped == null ? at : unwrapped.sourceOf(at);
    }

    /** The game's start, if it is not given by tags. */
    public @Nullable PositionLine positionLine() {
        return positionLine;
    }

    /** Where the token begins. */
    public int start() {
        return start;
    }

    /** Where the token ends. */
    public int end() {
        return position;
    }

    public TagPair tag() {
        return tag;
    }

    /** A move number (0 for dots or a comma alone) or a glyph's number. */
    public int number() {
        return number;
    }

    /** How many dots followed the move number. */
    public int dots() {
        return dots;
    }

    /** A word's bytes, the first lowest, or 0 if it has more than eight. */
    public long packed() {
        return packed;
    }

    /** The standard spelling of the last result. */
    public String result() {
        return result;
    }

    /** How the comment's braces stand. */
    public Braces braces() {
        return commentEnd.braces;
    }

    /** Whether the comment runs to the end of its line, and has no braces. */
    public boolean isLineComment() {
        return bytes.array[start] == ';' || bytes.array[start] == '%';
    }

    /** What a comment or stray text says. */
    public String text() {
        return decode(textStart, textEnd);
    }

    /** The token as it was written. */
    public String written() {
        return decode(start, position);
    }

    /** A word, as the grammar sees it. */
    public String word() {
        return bytes.notation(start, position);
    }

    /** Where the first byte of what has been read stands that means nothing in the file's encoding, or -1. */
    public int firstUndecodable() {
        int first = encoding.firstUndecodable(
                source, gameStart, unwrapped == null ? position : unwrapped.sourceCut(position));
        return unwrapped == null || first < 0 ? first : origin;
    }

    public Encoding encoding() {
        return encoding;
    }

    public String decode(int from, int to) {
        return bytes.text(from, to);
    }
}
