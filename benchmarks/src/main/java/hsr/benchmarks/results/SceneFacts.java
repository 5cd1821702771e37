package hsr.benchmarks.results;

import java.util.List;

/**
 * A cell's scene and view, as measured. Triangles × face size = depth complexity × samples.
 *
 * @param covered the share of samples that show a face
 * @param depthComplexity the mean number of triangles over a sample
 * @param faceSize the mean number of samples under a triangle, hidden or not
 * @param piercing the share of triangles that pass through another, among up to 400 evenly chosen ones
 */
public record SceneFacts(
        int faces,
        int triangles,
        long samples,
        double covered,
        double depthComplexity,
        double faceSize,
        double piercing,
        List<Double> matrix) {}
