package hsr.benchmarks.results;

import java.util.List;

/**
 * One view of a cell's path.
 *
 * @param millis for each fork, this view's mean time in each measured iteration
 */
public record PathView(List<Double> matrix, long wrongPixels, String sha256, List<List<Double>> millis) {}
