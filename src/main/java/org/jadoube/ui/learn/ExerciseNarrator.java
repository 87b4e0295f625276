package org.jadoube.ui.learn;

import java.util.Objects;
import java.util.stream.Stream;
import org.jadoube.learn.exercise.AttemptSnapshot;
import org.jadoube.learn.exercise.AttemptSnapshot.AttemptState;
import org.jadoube.learn.exercise.Exercise;
import org.jadoube.rules.Move;
import org.jadoube.rules.Position;
import org.jadoube.sound.Sound;
import org.jadoube.sound.Sounds;
import org.jadoube.text.MoveText;
import org.jadoube.text.Remark;
import org.jadoube.text.Remark.Tone;
import org.jadoube.text.Words;
import org.jadoube.ui.audio.SpeechModel;
import org.jadoube.ui.common.Message;
import org.jspecify.annotations.Nullable;

/** All that is heard of an exercise: its sounds, and its words where they are read aloud. */
record ExerciseNarrator(Sounds sounds, SpeechModel speech) {
    void introduce(Exercise exercise, AttemptSnapshot now) {
        Stream<String> question = Stream.concat(Stream.of(exercise.task(), now.prompt()), now.options().stream());
        speech.say(Words.withStops(
                now.state() == AttemptState.SOLVED ? said(now.remark()) : Stream.concat(question, said(now.help()))));
    }

    void follow(AttemptSnapshot before, AttemptSnapshot now, @Nullable Message closing) {
        Remark remark = Objects.equals(now.remark(), before.remark()) ? null : now.remark();
        Remark help =
                now.help() == null || said(before.help()).anyMatch(now.help().spoken()::equals) ? null : now.help();
        String words = Words.withStops(Stream.of(
                        said(remark),
                        said(help),
                        Stream.of(now.prompt()).filter(prompt -> !prompt.equals(before.prompt())))
                .flatMap(part -> part));
        if (before.state() == AttemptState.SOLVED) {
            return;
        }
        if (now.state() == AttemptState.SOLVED) {
            sounds.play(Sound.END);
        } else if (remark != null && remark.tone() == Tone.REFUSAL) {
            sounds.play(Sound.REFUSAL);
        } else if (now.game().plies() > before.game().plies()) {
            Position from = now.moved().previous().orElseThrow().position();
            Move move = now.moved().lastMove().orElseThrow();
            sounds.play(Sound.of(from, move));
            words = MoveText.spoken(from, move) + " " + words;
        }
        if (before.state() == AttemptState.REPLYING) {
            speech.add(words);
        } else if (!words.isEmpty()) {
            speech.say(words);
        }
        if (closing != null) {
            speech.add(closing.spoken());
        }
    }

    void celebrate(Celebration celebration) {
        if (celebration.joyful()) {
            sounds.play(Sound.VICTORY);
        }
        speech.add(celebration.spoken());
    }

    private static Stream<String> said(@Nullable Remark remark) {
        return Stream.ofNullable(remark).map(Remark::spoken);
    }
}
