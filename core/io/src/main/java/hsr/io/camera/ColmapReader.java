package hsr.io.camera;

import hsr.io.Size;
import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the two files of a COLMAP model, and joins each image to its camera. Its points are not read. */
final class ColmapReader {
    private static final Pattern PART = Pattern.compile("(?:cameras|images|points3D|rigs|frames)(\\.bin|\\.txt)");

    /** Where COLMAP leaves a project's first model. */
    private static final List<String> FOLDERS = List.of("", "0", "sparse", "sparse/0");

    private final Map<Long, Function<Pose, Calibration>> sensors = new HashMap<>();
    private final List<CameraFrame> frames = new ArrayList<>();

    /** Why the file of cameras could not be read to its end. */
    private @Nullable BadInputException breakOff;

    /** The files of cameras and of images. Like COLMAP, it prefers binary ones. */
    static Optional<List<Path>> partsIn(Path project) {
        return FOLDERS.stream()
                .map(project::resolve)
                .flatMap(folder -> Stream.of(".bin", ".txt").map(ending -> pair(folder.resolve("cameras"), ending)))
                .filter(parts -> parts.stream().allMatch(Files::exists))
                .findFirst();
    }

    /** Empty if this is no file of a model. */
    static Optional<List<Path>> partsBeside(Path file) {
        Matcher part = PART.matcher(String.valueOf(file.getFileName()));
        return part.matches() ? Optional.of(pair(file, part.group(1))) : Optional.empty();
    }

    private static List<Path> pair(Path sibling, String ending) {
        return List.of(sibling.resolveSibling("cameras" + ending), sibling.resolveSibling("images" + ending));
    }

    static List<CameraFrame> read(Path cameras, Path images) {
        ColmapReader model = new ColmapReader();
        boolean isBinary = cameras.toString().endsWith(".bin");
        CameraFile.reading(cameras, source -> {
            (isBinary ? new ColmapBinary(source) : new ColmapText(source)).readCameras(model);
            return model;
        });
        return CameraFile.reading(images, source -> {
            (isBinary ? new ColmapBinary(source) : new ColmapText(source)).readImages(model);
            // COLMAP writes them in the order of a hash table.
            model.frames.sort(Comparator.comparing(CameraFrame::name));
            return model.frames;
        });
    }

    /** One file, in either form. */
    interface Part {
        void readCameras(ColmapReader model) throws IOException;

        void readImages(ColmapReader model) throws IOException;
    }

    /** A fault in its model or its parameters is kept for the frames that use it. */
    void addCamera(String place, long id, String model, Size size, double[] parameters) {
        Function<Pose, Calibration> sensor;
        try {
            Intrinsics intrinsics = ColmapModel.named(model).intrinsics(parameters);
            sensor = pose -> Calibration.of(size, intrinsics, pose);
        } catch (BadInputException e) {
            sensor = pose -> {
                throw e.in(place);
            };
        }
        if (sensors.put(id, sensor) != null) {
            throw new BadInputException("there is a camera " + id + " already");
        }
    }

    void breakOff(BadInputException cause) {
        breakOff = cause;
    }

    /** The pose is a quaternion, with its real part first, and then a translation. */
    void addImage(String place, double[] pose, long camera, String name) {
        frames.add(CameraFrame.read(name, () -> {
            Function<Pose, Calibration> sensor = sensors.get(camera);
            if (sensor == null) {
                throw breakOff != null
                        ? breakOff
                        : new BadInputException("the model has no camera " + camera).in(place);
            }
            return sensor.apply(poseOf(pose, place));
        }));
    }

    private static Pose poseOf(double[] numbers, String place) {
        try {
            Pose.requireNotLost(numbers);
            return Pose.ofQuaternion(numbers[0], Pose.vectorAt(numbers, 1), Pose.vectorAt(numbers, 4));
        } catch (BadInputException e) {
            throw e.in(place);
        }
    }
}
