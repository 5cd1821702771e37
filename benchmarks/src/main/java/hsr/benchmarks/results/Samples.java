package hsr.benchmarks.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/**
 * The raw measurements of one kind of step.
 *
 * @param millis for each fork, each measured iteration's mean time
 * @param allocatedBytes by one step, on all threads
 * @param jmh JMH's own record of the same; JSON's null for a worker, which JMH does not time
 */
public record Samples(List<List<Double>> millis, double allocatedBytes, JsonNode jmh) {}
