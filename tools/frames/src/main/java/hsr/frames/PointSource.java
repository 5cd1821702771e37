package hsr.frames;

import hsr.model.ray.PointTolerance;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file of points for all frames; or, with {@code {frame}} in its path, one for each. For one thread at a time. */
public final class PointSource {
    private final Path path;
    private final PointTolerance tolerance;
    private @Nullable Points shared;

    public PointSource(Path path, PointTolerance tolerance) {
        this.path = path;
        this.tolerance = tolerance;
    }

    Path path() {
        return path;
    }

    Path pathOf(@Nullable String frame) {
        return frame == null ? path : FramePaths.of(path, frame);
    }

    Points of(@Nullable String frame) {
        Points points = shared != null ? shared : Points.read(pathOf(frame), tolerance);
        shared = FramePaths.varies(path) ? null : points;
        return points;
    }
}
