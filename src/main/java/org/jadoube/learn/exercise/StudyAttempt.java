package org.jadoube.learn.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jadoube.coach.Audience;
import org.jadoube.coach.Audience.MoveStyle;
import org.jadoube.game.Annotations;
import org.jadoube.game.Game;
import org.jadoube.game.Node;
import org.jadoube.game.NodePath;
import org.jadoube.game.Result;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.people.Card;
import org.jadoube.rules.History;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.text.AdviceText;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Sentence;

/** Follows one line of a file. The file says what is right, and in a puzzle the judge accepts whatever is as good. */
final class StudyAttempt extends Attempt {
    private static final Set<Integer> BAD_GLYPHS = Set.of(2, 4, 6);
    private static final Set<Integer> GOOD_GLYPHS = Set.of(1, 3);
    private static final int LONGEST_QUOTE = 300;

    private final Study study;
    private final Audience audience;
    private final RandomGenerator random;
    private final Set<Node> finished;
    private final Set<Card.StudyMove> missed = new LinkedHashSet<>();

    /** From the root to where the study stands. */
    private final List<Node> line = new ArrayList<>();

    private int asked;
    private int clean;

    StudyAttempt(Exercise exercise, Study study, Audience audience, RandomGenerator random) {
        super(exercise);
        this.study = study;
        this.audience = audience;
        this.random = random;
        finished = new HashSet<>(study.finished());
        advance(study.game().root());
    }

    @Override
    void played(Move move) {
        Optional<Node> known = here().children().stream()
                .filter(child -> child.move().equals(move))
                .findFirst();
        boolean condemned = known.filter(child -> hasGlyph(child, BAD_GLYPHS)).isPresent();
        Optional<Node> right = known.filter(this::isAccepted).or(() -> condemned ? Optional.empty() : asGood(move));
        if (right.isPresent()) {
            accept(right.get());
        } else if (study.kind() == Study.Kind.GUESS && known.isPresent() && !condemned) {
            remark = about("study.sideline", move, Tone.ADVICE);
        } else {
            noteMiss();
            loseStar(about("study.wrong", move, Tone.REFUSAL).then(why(move, known)));
        }
    }

    /** Plays the other side's move: in a drill, any that leads to a line that is still to do. */
    @Override
    public void proceed() {
        if (state == AttemptState.REPLYING) {
            List<Node> open = here().children().stream()
                    .filter(child -> !finished.contains(child))
                    .toList();
            boolean chooses = study.kind() == Study.Kind.DRILL && !open.isEmpty();
            advance(
                    chooses
                            ? open.get(random.nextInt(open.size()))
                            : here().children().get(0));
        }
    }

    @Override
    void restart() {
        line.clear();
        advance(study.game().root());
    }

    @Override
    public Answer solution() {
        return new Answer.Played(wanted().move());
    }

    @Override
    Study.Progress study() {
        boolean more = isLineOver() && study.kind() == Study.Kind.DRILL && !finished.contains(line.get(0));
        Study next = more ? new Study(study.game(), study.kind(), study.side(), finished) : null;
        return new Study.Progress(shown(), asked, clean, List.copyOf(missed), next);
    }

    private void accept(Node child) {
        if (wasMissed()) {
            noteMiss();
        }
        asked++;
        clean += wasMissed() || wasHelped() ? 0 : 1;
        remark = about(wasRevealed() ? "study.shown" : "study.right", child.move(), Tone.SUCCESS);
        withdrawHelp();
        advance(child);
    }

    /** A move that the file lacks, with the judge's way to finish it, if this is a puzzle and the move is as good as the file's. */
    private Optional<Node> asGood(Move move) {
        if (study.kind() != Study.Kind.PUZZLE) {
            return Optional.empty();
        }
        return judge.otherSolution(game, move, wanted().move()).map(moves -> chain(game, moves));
    }

    private static Node chain(History before, List<Move> moves) {
        Node first = Node.of(before.play(moves.get(0)));
        return moves.size() == 1
                ? first
                : first.withChildren(List.of(chain(first.history(), moves.subList(1, moves.size()))));
    }

    /** What the file says of a wrong move, or else in a puzzle what punishes it. The move is not left on the board. */
    private Remark why(Move move, Optional<Node> known) {
        String quote = known.map(child -> child.annotations().prose()).orElse("");
        if (!quote.isEmpty() || study.kind() != Study.Kind.PUZZLE) {
            return Remark.refusal(quote.substring(0, Math.min(quote.length(), LONGEST_QUOTE)));
        }
        return punishment(game, move, new AdviceText(audience).inHindsight())
                .orElse(Remark.NONE)
                .pointing(List.of(), List.of());
    }

    private Remark about(String key, Move move, Tone tone) {
        Position position = game.position();
        return Remark.of(
                tone,
                style -> {
                    Sentence sentence = WORDS.sentence(key).with("move", MoveText.name(position, move, style));
                    return style == MoveStyle.WORDS ? sentence.text() : sentence.asWritten();
                },
                audience.style());
    }

    private void noteMiss() {
        missed.add(new Card.StudyMove(game.position(), wanted().move()));
    }

    private void advance(Node child) {
        line.add(child);
        game = child.history();
        if (!isLineOver()) {
            // Nobody can be asked to find a pass.
            boolean asks =
                    game.position().turn() == study.side() && !wanted().move().isPass();
            state = asks ? AttemptState.OPEN : AttemptState.REPLYING;
            return;
        }
        Remark last = remark;
        solve();
        remark = last;
        // One's own turn is done with any one move, and the other side's only with all of them.
        for (int ply = line.size() - 1; ply >= 0; ply--) {
            Node node = line.get(ply);
            if (node.position().turn() != study.side() && !finished.containsAll(node.children())) {
                break;
            }
            finished.add(node);
        }
    }

    /** The moves' comments show, but their drawings only once nothing is left for them to give away. */
    private Game.At shown() {
        Node shown = null;
        for (int ply = line.size() - 1; ply >= 0; ply--) {
            Annotations notes = line.get(ply).annotations();
            shown = new Node(
                    line.get(ply).history(),
                    isLineOver() ? notes : notes.withShapes(List.of()),
                    shown == null ? List.of() : List.of(shown),
                    List.of());
        }
        Game whole = study.game();
        Result result = isLineOver() && study.kind() == Study.Kind.GUESS ? whole.result() : Result.UNFINISHED;
        return new Game.At(
                new Game(whole.tags(), Objects.requireNonNull(shown), result), NodePath.mainLine(line.size() - 1));
    }

    private Node wanted() {
        return here().children().stream().filter(this::isAccepted).findFirst().orElseThrow();
    }

    private boolean isAccepted(Node child) {
        List<Node> choices = here().children();
        return switch (study.kind()) {
            case GUESS -> child.equals(choices.get(0));
            case PUZZLE -> child.equals(choices.get(0)) || hasGlyph(child, GOOD_GLYPHS);
            case DRILL ->
                !hasGlyph(child, BAD_GLYPHS) || choices.stream().allMatch(other -> hasGlyph(other, BAD_GLYPHS));
        };
    }

    private boolean isLineOver() {
        return here().children().isEmpty();
    }

    private Node here() {
        return line.get(line.size() - 1);
    }

    private static boolean hasGlyph(Node node, Set<Integer> glyphs) {
        return node.annotations().glyphs().stream().anyMatch(glyphs::contains);
    }
}
