package org.jadoube.learn.course;

import java.util.List;
import java.util.Optional;
import org.jadoube.learn.exercise.Challenge;
import org.jadoube.learn.exercise.Exercise;

/**
 * An idea that is shown, and then asked for.
 *
 * @param id the file's name, and the key under which stars are saved
 * @param about paragraphs for whoever asks for more
 */
public record Lesson(
        String id,
        String title,
        Vignette picture,
        List<String> about,
        Demonstration demonstration,
        List<Exercise> exercises) {
    public Lesson {
        about = List.copyOf(about);
        exercises = List.copyOf(exercises);
    }

    /** Present where the lesson is one small game. */
    public Optional<Challenge.PlaySmall> smallGame() {
        return exercises.get(0).challenge() instanceof Challenge.PlaySmall play ? Optional.of(play) : Optional.empty();
    }
}
