package hsr.cli;

import hsr.frames.Output;
import hsr.frames.PointSource;
import hsr.frames.Points;
import hsr.frames.Rendering;
import hsr.harness.IdKind;
import hsr.io.DepthKind;
import hsr.io.Precision;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.ray.PointTolerance;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a frame can be written to. */
final class OutputOptions {
    enum Colouring {
        SHADED,
        ID
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "F.png",
            description = "The shaded picture.")
    @Nullable
    Path picture;

    @Option(names = "--ids", paramLabel = "F.npy", description = "The id at each sample, or -1.")
    @Nullable
    Path ids;

    @Option(
            names = "--depth",
            paramLabel = "F.npy|F.png",
            description = "The depth at each sample; in a PNG, darker is nearer.")
    @Nullable
    Path depth;

    @Option(names = "--depth-kind", paramLabel = "KIND", description = "ndc (the default), window, z or range.")
    @Nullable
    DepthKind depthKind;

    @Option(
            names = "--depth-scale",
            paramLabel = "S",
            converter = Converters.Positive.class,
            description =
                    "Write the PNG in 16 bits, as the depth times S, and 0 for nothing. The default kind is then z.")
    @Nullable
    Double depthScale;

    @Option(
            names = "--barycentric",
            paramLabel = "F.npy",
            description = "The weights of the triangle's corners at each sample.")
    @Nullable
    Path barycentric;

    @Option(
            names = "--normals",
            paramLabel = "F.npy",
            description = "The triangle's normal at each sample, in the world.")
    @Nullable
    Path normals;

    @Option(
            names = "--dtype",
            paramLabel = "TYPE",
            description = "float64 (the default) or float32, for the arrays of depths, weights and normals.")
    Precision precision = Precision.FLOAT64;

    @Option(names = "--objects", paramLabel = "F.npy", description = "The object at each sample, or -1.")
    @Nullable
    Path objects;

    @Option(
            names = "--layers",
            paramLabel = "F.npy",
            description = "The ids at each sample, from the nearest to the first opaque one.")
    @Nullable
    Path layers;

    @Option(
            names = "--visible",
            paramLabel = "F.csv",
            description = "Each face with the number of pixels that show it.")
    @Nullable
    Path visible;

    @Option(
            names = "--visible-objects",
            paramLabel = "F.csv",
            description = "Each object with its number of pixels, and its name.")
    @Nullable
    Path visibleObjects;

    @Option(names = "--visible-vertices", paramLabel = "F.csv|F.npy", description = "Whether each vertex can be seen.")
    @Nullable
    Path visibleVertices;

    @Option(
            names = "--points",
            paramLabel = "FILE",
            description =
                    "Points for --visible-points: an (N, 3) array, a table in CSV or text, or a model's vertices.")
    @Nullable
    Path points;

    @Option(
            names = "--visible-points",
            paramLabel = "F.csv|F.npy",
            description = "Whether each of the --points is outside the view (0), hidden (1) or visible (2).")
    @Nullable
    Path visiblePoints;

    @Option(
            names = "--tolerance",
            paramLabel = "D",
            description =
                    "A face does not hide a point that is within this distance of its plane. 0 is exact; the default allows for rounding.")
    @Nullable
    Double tolerance;

    @Option(
            names = "--colour",
            paramLabel = "KIND",
            description = "shaded (the default), or id: each face unlit, in the colour that 'hsr trace' gives it.")
    Colouring colouring = Colouring.SHADED;

    @Option(
            names = "--jitter",
            paramLabel = "SEED",
            description = "Shade each pixel from one of its --samples (here by default 4x4), chosen at random.")
    @Nullable
    Long jitterSeed;

    @Option(
            names = "--jitter-cells",
            paramLabel = "KxL",
            description = "Divide a pixel's samples into cells, and take one from each. Default: 1x1.")
    @Nullable
    Size jitterCells;

    Map<Output, Path> paths() {
        Map<Output, Path> paths = new EnumMap<>(Output.class);
        BiConsumer<Output, @Nullable Path> add = (output, path) -> paths.computeIfAbsent(output, any -> path);
        add.accept(Output.DEPTH, depth);
        add.accept(Output.PICTURE, picture);
        add.accept(Output.IDS, ids);
        add.accept(Output.BARYCENTRIC, barycentric);
        add.accept(Output.NORMALS, normals);
        add.accept(Output.OBJECTS, objects);
        add.accept(Output.LAYERS, layers);
        add.accept(Output.VISIBLE, visible);
        add.accept(Output.VISIBLE_OBJECTS, visibleObjects);
        add.accept(Output.VISIBLE_VERTICES, visibleVertices);
        add.accept(Output.VISIBLE_POINTS, visiblePoints);
        return paths;
    }

    @Nullable
    PointSource points() {
        if (points == null && tolerance != null) {
            throw new BadInputException("--tolerance is for --points");
        }
        return points == null ? null : new PointSource(points, PointTolerance.of(tolerance));
    }

    Rendering rendering(IdKind idKind) {
        DepthKind kind = Objects.requireNonNullElse(depthKind, depthScale == null ? DepthKind.NDC : DepthKind.Z);
        return new Rendering(
                paths().keySet(),
                idKind,
                kind,
                precision,
                depthScale,
                colouring == Colouring.ID,
                jitterSeed,
                jitterCells,
                Points.NONE);
    }
}
