package hsr.grading.pack;

import hsr.checking.scenes.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The scenes of one seed, with their answers. They are the same numbers on every machine. */
public record Pack(long seed, List<Exercise> exercises) {
    /** Scorecards can be compared if they have the same version and seed. */
    public static final int VERSION = 2;

    public static final long USUAL_SEED = 1;

    public static Pack of(long seed) {
        List<Exercise> exercises = new ArrayList<>();
        Random seeds = new Random(seed);
        for (Design design : Designs.ALL) {
            long number = 1
                    + exercises.stream()
                            .filter(other -> other.skill() == design.skill())
                            .count();
            exercises.add(design.make(design.skill().label() + "-" + number, new Dice(seeds.nextLong())));
        }
        return new Pack(seed, List.copyOf(exercises));
    }

    /** For a program that culls in every view. Only the scenes of that skill then have back faces. */
    public Pack alwaysCulled() {
        return new Pack(
                seed,
                exercises.stream()
                        .map(exercise -> exercise.skill() == Skill.CULLING ? exercise : exercise.facingTheEye())
                        .toList());
    }

    public List<Exercise> exercisesOf(Skill skill) {
        return exercises.stream().filter(exercise -> exercise.skill() == skill).toList();
    }

    /** As in "pack 1, seed 7". */
    public String describe() {
        return "pack " + VERSION + ", seed " + seed;
    }
}
