package org.jadoube.ui.learn.training;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jadoube.learn.games.Finding;
import org.jadoube.learn.games.ReviewCache;
import org.jadoube.learn.games.Weaknesses;
import org.jadoube.learn.practice.Round;
import org.jadoube.task.Background;
import org.jadoube.task.BackgroundTask;
import org.jadoube.text.Words;
import org.jadoube.ui.board.BoardModel;
import org.jadoube.ui.common.SettingsModel;
import org.jspecify.annotations.Nullable;

/** Reviews the user's games in the background, and holds what they show. */
public final class WeaknessesModel {
    private static final Words WORDS = Words.of("weaknesses");

    /** @param report null while too few games have been reviewed */
    record Overview(int games, int reviewed, Weaknesses.@Nullable Report report) {}

    /** A finding, with its positions. */
    record Opened(Finding finding, List<Finding.Moment> moments) {}

    /** Null until the games have been read. */
    final ObjectProperty<@Nullable Overview> overview = new SimpleObjectProperty<>();
    /** How many games have been reviewed, while more are being; otherwise null. */
    final ObjectProperty<@Nullable Integer> reviewing = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable Opened> opened = new SimpleObjectProperty<>();
    final ObjectProperty<Finding.@Nullable Moment> shown = new SimpleObjectProperty<>();
    final BoardModel board;

    private final OwnGamesModel own;
    private final ReviewCache reviews;
    private final RandomGenerator random;
    private final BackgroundTask summing;
    private final BackgroundTask reviewer;
    private final BackgroundTask opening;

    public WeaknessesModel(
            OwnGamesModel own,
            ReviewCache reviews,
            SettingsModel settings,
            RandomGenerator random,
            Background background) {
        this.own = own;
        this.reviews = reviews;
        this.random = random;
        summing = background.task();
        reviewer = background.task();
        opening = background.task();
        board = new BoardModel(attempt -> {}, settings);
        board.setMode(BoardModel.Mode.POINT);
        shown.subscribe((old, now) -> Optional.ofNullable(now).ifPresent(this::draw));
        own.games.subscribe((old, now) -> {
            close();
            if (now != null && reviewer.isRunning()) {
                review();
            } else {
                stop();
            }
        });
    }

    void review() {
        OwnGamesModel.OwnGames games = own.games.get();
        if (games != null) {
            reviewing.set(
                    Optional.ofNullable(overview.get()).map(Overview::reviewed).orElse(0));
            sumUp();
            reviewer.<Integer>report(
                    (progress, report) -> {
                        reviews.review(games.all(), progress, report::accept);
                        return games.all().size();
                    },
                    done -> {
                        // A last report may still be on its way when the work has ended.
                        if (reviewer.isRunning()) {
                            reviewing.set(done);
                        } else {
                            stop();
                        }
                    },
                    failure -> stop());
        }
    }

    /** The games that have been reviewed stay so. */
    void stop() {
        reviewer.cancel();
        reviewing.set(null);
        sumUp();
    }

    void open(Finding finding) {
        opening.run(progress -> finding.moments(), moments -> {
            opened.set(new Opened(finding, moments));
            shown.set(moments.get(0));
        });
    }

    void close() {
        opening.cancel();
        opened.set(null);
        shown.set(null);
    }

    void practise(Finding finding, Runnable onLeave, Consumer<Round> begin) {
        opening.run(
                progress -> finding.moments(),
                moments -> begin.accept(new Round.OfGames(
                        finding.label(), WORDS.say("practice.about"), Finding.practice(moments, random), onLeave)));
    }

    private void sumUp() {
        OwnGamesModel.OwnGames games = own.games.get();
        if (games == null) {
            summing.cancel();
            overview.set(null);
            return;
        }
        summing.run(
                progress -> {
                    List<ReviewCache.Reviewed> reviewed = reviews.reviewed(games.all());
                    return new Overview(
                            games.all().size(),
                            reviewed.size(),
                            Weaknesses.of(reviewed).orElse(null));
                },
                overview::set);
    }

    private void draw(Finding.Moment moment) {
        board.bottom.set(moment.before().position().turn());
        board.show(moment.before());
        board.hints.set(moment.arrows());
    }
}
