package hsr.benchmarks.results;

import java.util.List;

/**
 * How a worker's cell looked from outside. Round trips are in milliseconds, laid out as {@link Samples#millis} is.
 *
 * @param doubt why the times that it claimed cannot be believed, in which case the cell's times are its round trips;
 *     else empty
 */
public record WorkerRun(
        String command, List<List<Double>> prepareRoundTrips, List<List<Double>> frameRoundTrips, String doubt) {}
