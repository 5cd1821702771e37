package hsr.benchmarks.run;

import hsr.benchmarks.study.Overrides;
import hsr.harness.Shard;
import java.nio.file.Path;
import java.util.List;

/**
 * What a {@link Bench} is to measure.
 *
 * @param studies each a built-in study, a JSON file, or a folder of results whose studies are to be repeated
 * @param output the folder for the results; a run resumes from the cells that are there
 */
public record BenchRequest(List<String> studies, Path output, Shard shard, Overrides overrides) {}
