package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.Numbers;
import hsr.io.Size;
import hsr.model.BadInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a scan as ScanNet's {@code SensReader} exports it: a file for each pose, camera to world, and two sensors. */
final class ScanNetReader {
    static final Pattern DATA_FOLDERS = Pattern.compile("(color|depth|label|instance)(-\\w+)?");

    private static final List<Size> USUAL_SIZES = List.of(new Size(1296, 968), new Size(640, 480));

    /** A principal point is within this share of each side from the middle of its image. */
    private static final double MOST_OFF_CENTRE = 0.1;

    /** The file has no size, so it is told by the principal point. */
    private record Sensor(Intrinsics k) {
        Size sizeNear(Size asked) {
            return Stream.concat(Stream.of(asked), USUAL_SIZES.stream())
                    .min(Comparator.comparing(k::offCentreIn))
                    .orElseThrow();
        }

        boolean fits(Size asked) {
            return k.offCentreIn(sizeNear(asked)) <= MOST_OFF_CENTRE
                    && sizeNear(asked).hasShapeOf(asked);
        }
    }

    private ScanNetReader() {}

    static boolean knows(Path folder) {
        return Files.isDirectory(folder.resolve("pose"))
                && !sensorFilesIn(folder).isEmpty();
    }

    static List<Path> partsIn(Path folder) {
        return Stream.of(sensorFilesIn(folder), offsetsIn(folder), posesIn(folder))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Path> sensorFilesIn(Path folder) {
        return filesOfSensors(folder, "intrinsic/intrinsic_", "intrinsics_");
    }

    private static List<Path> offsetsIn(Path folder) {
        return filesOfSensors(folder, "intrinsic/extrinsic_");
    }

    private static List<Path> filesOfSensors(Path folder, String... starts) {
        return Stream.of(starts)
                .flatMap(start -> Stream.of(start + "depth.txt", start + "color.txt"))
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
    }

    /** In the order of their numbers. */
    private static List<Path> posesIn(Path folder) {
        return FileNames.childrenOf(folder.resolve("pose"))
                .filter(file -> FileFaults.hasEnding(file, ".txt")
                        && !file.getFileName().toString().startsWith("."))
                .sorted(Comparator.comparing((Path file) -> file.toString().length())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    static List<CameraFrame> read(Path folder) {
        for (Path file : offsetsIn(folder)) {
            if (!read(file, Affine::ofRows).isIdentity()) {
                throw new BadInputException(
                                "it is not the identity, and a sensor that is apart from the poses is not supported")
                        .in(file);
            }
        }
        List<Sensor> sensors = sensorFilesIn(folder).stream()
                .map(file -> new Sensor(read(file, k -> Intrinsics.of(k, 0, Lens.NONE))))
                .toList();
        return posesIn(folder).stream()
                .map(file -> CameraFrame.read(
                        file.getFileName().toString(),
                        () -> new Calibration(
                                null,
                                size -> intrinsicsAt(size, sensors),
                                read(file, rows -> Axes.OPENCV.poseOf(Affine.ofRows(rows))))))
                .toList();
    }

    private static Intrinsics intrinsicsAt(Size size, List<Sensor> sensors) {
        Sensor fitting = sensors.stream()
                .filter(sensor -> sensor.fits(size))
                .min(Comparator.comparing(
                                (Sensor sensor) -> !sensor.sizeNear(size).equals(size))
                        .thenComparing(sensor -> Math.abs(aspectOf(sensor.sizeNear(size)) - aspectOf(size)))
                        .thenComparing(sensor -> sensor.k.offCentreIn(sensor.sizeNear(size))))
                .orElseThrow(() -> new BadInputException("neither its colour nor its depth intrinsics fit an image of "
                        + size + " pixels; ScanNet's are " + USUAL_SIZES.get(0) + " and " + USUAL_SIZES.get(1)));
        return fitting.k.resized(fitting.sizeNear(size), size);
    }

    private static double aspectOf(Size size) {
        return (double) size.across() / size.down();
    }

    private static <T> T read(Path file, Function<double[], T> meaning) {
        return CameraFile.reading(file, source -> {
            source.refuseUtf16();
            return meaning.apply(Pattern.compile("[\\s\\h\uFEFF]+")
                    .splitAsStream(new String(source.content().readAllBytes(), StandardCharsets.UTF_8))
                    .filter(word -> !word.isEmpty())
                    .mapToDouble(word -> Numbers.finiteOrNot(word, 0, word.length()))
                    .toArray());
        });
    }
}
