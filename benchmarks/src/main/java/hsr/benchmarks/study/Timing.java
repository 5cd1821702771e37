package hsr.benchmarks.study;

import hsr.io.Text;

/**
 * How JMH times each cell.
 *
 * @param seconds the least length of each iteration, warming or measured
 */
public record Timing(int forks, int warmups, int iterations, double seconds) {
    static final Timing USUAL = new Timing(2, 4, 3, 0.5);
    static final Timing QUICK = new Timing(1, 4, 2, 0.08);

    /** For work that takes next to no time, as most algorithms' preparation does. */
    public Timing brief() {
        return new Timing(1, 1, iterations, Math.min(seconds, 0.01));
    }

    public String describe() {
        return Text.count(forks, "fork") + " of " + warmups + " warming and " + iterations + " measured iterations of "
                + seconds + " s";
    }
}
