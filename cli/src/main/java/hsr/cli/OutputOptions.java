package hsr.cli;

import hsr.frames.FilesInUse;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.io.DepthImage;
import hsr.io.DepthKind;
import hsr.io.FileFaults;
import hsr.io.NpyWriter;
import hsr.io.OutputFile;
import hsr.io.Png;
import hsr.io.SceneObjects;
import hsr.io.VisibleFaces;
import hsr.io.camera.Lens;
import hsr.model.BadInputException;
import hsr.model.Labels;
import hsr.model.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a frame can be written to. */
final class OutputOptions {
    @FunctionalInterface
    interface Writer {
        void write(Frame frame, OutputFile file, OutputStream out) throws IOException;
    }

    record Output(OutputFile file, Writer writer) {
        OutputFile.Content contentOf(Frame frame) {
            return out -> writer.write(frame, file, out);
        }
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

    void requireFit(NamedScene scene, IdKind idKind) {
        if (barycentric != null && idKind.count(scene.scene()) != scene.scene().triangleCount()) {
            throw new BadInputException(
                            "it has polygons, and --barycentric weighs the corners of triangles; add --id-kind triangle,"
                                    + " and list those with 'hsr convert --triangles'")
                    .in(scene.name());
        }
    }

    /** Refuses what cannot be worked out through a lens. */
    void requireNoLens(Scene scene, Lens lens) {
        String cannot = " cannot follow lens distortion (" + lens.name() + ")";
        if (layers != null) {
            throw new BadInputException("--layers" + cannot);
        }
        if (needLayersOf(scene)) {
            throw new BadInputException("a picture of faces that are not opaque" + cannot + "; add --opacity 1");
        }
    }

    /** As they were given. */
    List<Path> paths() {
        return Stream.of(
                        depth,
                        picture,
                        ids,
                        barycentric,
                        normals,
                        objects,
                        layers,
                        visible,
                        visibleObjects,
                        visibleVertices)
                .filter(Objects::nonNull)
                .toList();
    }

    boolean needLayersOf(Scene scene) {
        return layers != null || (picture != null && !scene.isOpaque());
    }

    /** Those that were asked for, each checked to be writable. */
    List<Output> outputs(FilesInUse.Opener files) {
        if (depthScale != null && (depth == null || !FileFaults.hasEnding(depth, ".png"))) {
            throw new BadInputException("--depth-scale is for --depth F.png");
        }
        // Depths come first, so that no file is replaced if they do not fit.
        return Stream.of(
                        output(files, depth, this::writeDepths, ".npy", ".png"),
                        output(files, picture, (frame, file, out) -> Png.write(frame.picture(), out), ".png"),
                        output(files, ids, (frame, file, out) -> NpyWriter.write(frame.ids(), out), ".npy"),
                        output(
                                files,
                                barycentric,
                                (frame, file, out) -> NpyWriter.write(frame.barycentric(), out),
                                ".npy"),
                        output(files, normals, (frame, file, out) -> NpyWriter.write(frame.normals(), out), ".npy"),
                        output(files, objects, (frame, file, out) -> NpyWriter.write(frame.objectIds(), out), ".npy"),
                        output(files, layers, (frame, file, out) -> writeLayers(frame, out), ".npy"),
                        output(files, visible, (frame, file, out) -> writeVisible(frame, out), ".csv"),
                        output(files, visibleObjects, (frame, file, out) -> writeObjects(frame, out), ".csv"),
                        output(files, visibleVertices, OutputOptions::writeVertices, ".csv", ".npy"))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Output> output(
            FilesInUse.Opener files, @Nullable Path path, Writer writer, String... endings) {
        return Optional.ofNullable(path).map(given -> new Output(files.output(given, endings), writer));
    }

    private void writeDepths(Frame frame, OutputFile file, OutputStream out) throws IOException {
        DepthImage depths =
                frame.depths(Objects.requireNonNullElse(depthKind, depthScale == null ? DepthKind.NDC : DepthKind.Z));
        if (depthScale != null) {
            try {
                Png.write(depths.toWholeNumbers(depthScale), out);
            } catch (BadInputException e) {
                throw e.in(file.path());
            }
        } else if (file.endsWith(".png")) {
            Png.write(depths.toPicture(), out);
        } else {
            NpyWriter.write(depths, out);
        }
    }

    private static void writeLayers(Frame frame, OutputStream out) throws IOException {
        NpyWriter.write(
                Objects.requireNonNull(frame.layers()),
                triangle -> frame.idKind().idOf(triangle, frame.scene()),
                out);
    }

    private static void writeObjects(Frame frame, OutputStream out) throws IOException {
        new SceneObjects(frame.scene()).writeCsv(frame.triangles(), out);
    }

    private static void writeVertices(Frame frame, OutputFile file, OutputStream out) throws IOException {
        if (file.endsWith(".csv")) {
            frame.vertices().writeCsv(out);
        } else {
            NpyWriter.write(frame.vertices(), out);
        }
    }

    private static void writeVisible(Frame frame, OutputStream out) throws IOException {
        Scene scene =
                frame.idKind() == IdKind.FACE ? frame.scene() : frame.scene().asTriangles();
        VisibleFaces.write(scene, frame.triangles(), Labels.of(frame.idKind()), out);
    }
}
