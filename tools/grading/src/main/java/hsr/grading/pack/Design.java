package hsr.grading.pack;

import hsr.checking.mistakes.Imitations;
import hsr.checking.mistakes.Mistake;
import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Specimen;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A kind of scene in the pack.
 *
 * @param tries makes a scene, or fails to
 * @param shows the mistakes that have to spoil its image
 */
record Design(Skill skill, Function<Dice, Optional<Specimen>> tries, List<Mistake> shows) {
    /** So that a renderer's own way of making a mistake shows too. */
    private static final int FEWEST_WRONG_PIXELS = 3;

    /** Tries until a scene suits. */
    Exercise make(String name, Dice dice) {
        return Stream.generate(() -> tries.apply(dice))
                .flatMap(Optional::stream)
                .map(specimen -> Exercise.of(name, skill, specimen))
                .filter(this::suits)
                .findFirst()
                .orElseThrow();
    }

    private boolean suits(Exercise exercise) {
        Imitations imitations = new Imitations(exercise.scene(), exercise.view());
        return exercise.answer().covered() > 0
                && shows.stream()
                        .allMatch(
                                mistake -> exercise.wrongPixelsOf(imitations.imageWith(mistake)) >= FEWEST_WRONG_PIXELS)
                && Arrays.stream(Mistake.values())
                        .filter(mistake -> mustNotShow(mistake) && mistake.appliesTo(exercise.view()))
                        .allMatch(mistake -> imitations.imageWith(mistake).equals(exercise.answer()));
    }

    /** No scene can hide a mistake in culling. */
    private boolean mustNotShow(Mistake mistake) {
        Skill lacked = Skill.lackedBy(mistake);
        return lacked.compareTo(skill) > 0 && lacked != Skill.CULLING && !shows.contains(mistake);
    }
}
