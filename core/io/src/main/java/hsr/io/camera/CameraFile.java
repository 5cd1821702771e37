package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.Size;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cameras of a data set, in any of the formats that this package reads.
 *
 * @param frames at least one, each with a name of its own that is safe in a path
 * @param takesUsualSize whether a frame with no size may be given the usual one; else the user has to state it
 * @param dataFiles the photographs and other files that it names or stands for, whether they exist or not
 */
public record CameraFile(
        List<CameraFrame> frames, boolean takesUsualSize, List<String> notes, Supplier<Stream<Path>> dataFiles) {
    /** A principal point that is farther than this share of a side from the middle suggests another size. */
    private static final double SUSPECT_OFF_CENTRE = 0.2;

    @FunctionalInterface
    interface Reading<T> {
        T read(Source source) throws IOException;
    }

    /**
     * The frames come with the paths of their images as names, or with empty ones.
     *
     * @param dataFiles finds them from the path of the source, or from where its links lead
     */
    static CameraFile of(
            List<CameraFrame> frames,
            boolean takesUsualSize,
            Notes notes,
            @Nullable Path source,
            Function<Path, Stream<Path>> dataFiles) {
        if (frames.isEmpty()) {
            throw new BadInputException("it has no frames");
        }
        List<String> names =
                FrameNames.of(frames.stream().map(CameraFrame::name).toList());
        return new CameraFile(
                IntStream.range(0, frames.size())
                        .mapToObj(position -> frames.get(position).named(names.get(position)))
                        .toList(),
                takesUsualSize,
                notes.toList(),
                () -> Stream.ofNullable(source).flatMap(DataFiles::placesOf).flatMap(dataFiles));
    }

    /** From a file, or from the folder of a data set. The poses are given in the world that the mesh is in. */
    public static CameraFile read(Path path, World world) {
        List<Path> parts = CameraParts.of(path);
        if (parts.isEmpty()) {
            throw new BadInputException("this folder has no COLMAP model (cameras and images, as .bin or .txt), no"
                            + " transforms.json and no scan of ScanNet's; name any other file itself, such as"
                            + " transforms_train.json")
                    .in(path);
        }
        Path first = parts.get(0);
        Notes notes = new Notes();
        if (ColmapReader.partsBeside(first).isPresent()) {
            List<CameraFrame> frames = ColmapReader.read(first, parts.get(1));
            return placing(
                    parts.get(1),
                    () -> of(
                            world.place(frames),
                            false,
                            notes,
                            first,
                            place -> DataFiles.imagesNear(place, namesOf(frames))));
        }
        if (Files.isDirectory(path) && FileFaults.hasEnding(first, ".txt")) {
            List<CameraFrame> frames = ScanNetReader.read(path);
            return placing(
                    path,
                    () -> of(
                            world.place(frames),
                            false,
                            notes,
                            path,
                            place -> DataFiles.inFolders(place, ScanNetReader.DATA_FOLDERS)));
        }
        if (FileFaults.hasEnding(first, ".npz")) {
            Keys arrays = new Keys(DtuReader.open(first), notes, PoseConvention.OPENCV);
            return placing(
                    first,
                    () -> of(
                            world.place(DtuReader.read(arrays)),
                            false,
                            notes,
                            first,
                            place -> DataFiles.inFolders(DataFiles.folderOf(place), DtuReader.DATA_FOLDERS)));
        }
        return reading(first, source -> TextFormats.read(CameraText.parse(source), first, world));
    }

    /** From JSON that is in no file, which messages call by the name. Its frames take no usual size. */
    public static CameraFile parse(String json, String name, World world) {
        return placing(name, () -> {
            try {
                return TextFormats.read(
                        CameraText.ofJson(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8))),
                        null,
                        world);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static List<String> namesOf(List<CameraFrame> frames) {
        return frames.stream().map(CameraFrame::name).toList();
    }

    /** Its notes, and one more if it has no size and the one that is given does not seem to be its K's. */
    public List<String> notesAt(@Nullable Size size) {
        Optional<String> doubt = frames.stream()
                .map(CameraFrame::camera)
                .filter(Objects::nonNull)
                .findFirst()
                .filter(camera -> size != null && camera.size() == null && isOffCentre(camera, size))
                .map(camera -> "its K is taken for an image of " + size + " pixels, and is not scaled, but its"
                        + " principal point is far from the middle of that");
        return Stream.concat(notes.stream(), doubt.stream()).toList();
    }

    private static boolean isOffCentre(Calibration camera, Size size) {
        try {
            return camera.at(size).intrinsics().offCentreIn(size) > SUSPECT_OFF_CENTRE;
        } catch (BadInputException e) {
            // Whoever asks for the frame is told.
            return false;
        }
    }

    private static <T> T placing(Object place, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw e.in(place);
        }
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
