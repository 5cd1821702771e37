package hsr.benchmarks.run;

import hsr.benchmarks.results.Samples;
import java.util.List;

/**
 * The times of one kind of step.
 *
 * @param viewMillis for each view of a path, its own times, laid out as {@link Samples#millis} is; else empty
 */
record Timed(Samples samples, List<List<List<Double>>> viewMillis) {}
