package hsr.checking.scenes;

import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random choices. {@link Random}'s sequence is specified, so a seed means the same on every Java. */
public final class Dice {
    private final Random random;

    public Dice(long seed) {
        // Random's first values are alike for seeds that are close, so the seed is stirred first.
        long stirred = (seed ^ seed >>> 32) * 0x9E3779B97F4A7C15L;
        random = new Random(stirred ^ stirred >>> 29);
    }

    /** A whole number from {@code least} to {@code most}, both included. */
    public int whole(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    public double real(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    public boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    public <T> T among(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    /** A point whose coordinates are at most {@code reach} in size. */
    public Vector3 point(double reach) {
        return new Vector3(real(-reach, reach), real(-reach, reach), real(-reach, reach));
    }

    /** A multiple of {@code 1 / steps} from -1 to 1. */
    double latticeValue(int steps) {
        return (double) whole(-steps, steps) / steps;
    }

    Vector3 latticePoint(int steps) {
        return new Vector3(latticeValue(steps), latticeValue(steps), latticeValue(steps));
    }
}
