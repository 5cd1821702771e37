package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The cameras of a COLMAP model, a {@code transforms.json}, or a file of Open3D's, OpenCV's or our own.
 *
 * @param frames at least one, each with a name of its own that is safe in a path
 * @param takesUsualSize whether a frame with no size may be given the usual one; else the user has to state it
 */
public record CameraFile(List<CameraFrame> frames, boolean takesUsualSize) {
    @FunctionalInterface
    interface Reading<T> {
        T read(Source source) throws IOException;
    }

    public CameraFile {
        frames = List.copyOf(frames);
        if (frames.isEmpty()) {
            throw new BadInputException("it has no frames");
        }
    }

    /** From a file, or from a folder that holds a COLMAP model or a {@code transforms.json}. */
    public static CameraFile read(Path path) {
        List<Path> parts = partsOf(path);
        if (parts.isEmpty()) {
            throw new BadInputException("this folder has no COLMAP model (cameras and images, as .bin or .txt)"
                            + " and no transforms.json; name any other file itself, such as transforms_train.json")
                    .in(path);
        }
        return parts.size() == 2
                ? ColmapReader.read(parts.get(0), parts.get(1))
                : reading(parts.get(0), source -> of(CameraText.parse(source)));
    }

    /** From JSON that is in no file, which messages call by the name. Its frames take no usual size. */
    public static CameraFile parse(String json, String name) {
        try {
            return new CameraFile(
                    of(CameraText.ofJson(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)))).frames,
                    false);
        } catch (BadInputException e) {
            throw e.in(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files that {@link #read} opens. */
    public static List<Path> partsOf(Path path) {
        if (!Files.isDirectory(path)) {
            return ColmapReader.partsBeside(path).orElse(List.of(path));
        }
        Path transforms = path.resolve("transforms.json");
        Optional<List<Path>> colmap = ColmapReader.partsIn(path);
        if (colmap.isPresent() && Files.exists(transforms)) {
            throw new BadInputException("it has two sets of cameras, whose worlds may differ; name " + transforms
                            + " or " + colmap.get().get(0))
                    .in(path);
        }
        return colmap.orElse(Files.exists(transforms) ? List.of(transforms) : List.of());
    }

    private static CameraFile of(CameraText text) {
        JsonField root = text.root();
        root.require(
                root.node().isObject(),
                "a camera: an object with K, R and t, or a file of COLMAP, NeRF, Open3D or OpenCV");
        if (root.get("frames").node().isArray()) {
            return named(NerfReader.read(root), false);
        }
        return Open3dReader.knows(root) ? named(Open3dReader.read(root), false) : OpenCvReader.read(text);
    }

    /** The frames come with the paths of their images as names, or with empty ones. */
    static CameraFile named(List<CameraFrame> frames, boolean takesUsualSize) {
        List<String> names =
                FrameNames.of(frames.stream().map(CameraFrame::name).toList());
        return new CameraFile(
                IntStream.range(0, frames.size())
                        .mapToObj(position -> frames.get(position).named(names.get(position)))
                        .toList(),
                takesUsualSize);
    }

    /** Names the file in any refusal. */
    static <T> T reading(Path file, Reading<T> reading) {
        try (Source source = Source.open(file, share -> {})) {
            if (source.head().isEmpty()) {
                throw new BadInputException("the file is empty");
            }
            source.refuseStandIns();
            return reading.read(source);
        } catch (BadInputException e) {
            throw e.in(file);
        } catch (IOException e) {
            throw FileFaults.of(file, e);
        }
    }
}
