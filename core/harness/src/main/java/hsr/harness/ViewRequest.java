package hsr.harness;

import hsr.harness.check.Planes;
import hsr.io.CameraFile;
import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.Matrices;
import hsr.io.ModelCamera;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.Camera;
import hsr.model.Culling;
import hsr.model.DepthRange;
import hsr.model.StandardView;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a user asked to see a scene: by a matrix, a calibrated camera, a standard view or the parts of an ordinary
 * camera. What is null is left to be chosen. Messages name each part by its option on the command line.
 *
 * @param matrix 16 numbers, or the name of a file of them
 * @param namedCamera one of the model's cameras, or the name of a camera file
 */
public record ViewRequest(
        @Nullable Size size,
        @Nullable StandardView standard,
        @Nullable String matrix,
        @Nullable DepthRange clip,
        @Nullable String namedCamera,
        @Nullable Vector3 eye,
        @Nullable Vector3 target,
        @Nullable Vector3 up,
        @Nullable Double fov,
        @Nullable Double ortho,
        @Nullable Double near,
        @Nullable Double far,
        Culling culling,
        Size samples) {
    public static final Size USUAL_SIZE = new Size(1280, 720);

    public View viewOf(NamedScene scene) {
        return viewOf(scene, USUAL_SIZE);
    }

    public View viewOf(NamedScene scene, Size otherwise) {
        View view = uncheckedViewOf(scene, () -> otherwise);
        objectionTo(view).ifPresent(objection -> {
            throw new BadInputException(objection);
        });
        return view;
    }

    /** The view, even if there is an {@link #objectionTo} it. */
    public View uncheckedViewOf(NamedScene scene, Supplier<Size> otherwise) {
        View view;
        if (namedCamera != null && modelCamera(scene).isEmpty()) {
            view = fromCameraFile(FileNames.pathOf(namedCamera), scene, otherwise);
        } else {
            Size pixels = size != null ? size : otherwise.get();
            view = matrix != null
                    ? fromMatrix(matrix, pixels)
                    : camera(scene, pixels).view(scene.scene(), pixels.across(), pixels.down());
        }
        return view.withSamples(samples.across(), samples.down()).withCulling(culling);
    }

    public Optional<String> objectionTo(View view) {
        return matrix != null && clip == null && new Frustum(view).showsFarthestFaces()
                ? Optional.of(placeOf(matrix) + ": depth falls with distance, so the farthest faces would show;"
                        + " add --clip reversed for a reversed-depth matrix, or --clip opengl to use it as it is")
                : Optional.empty();
    }

    /** Whether nothing that moves a face on screen is left to be chosen. */
    public boolean isExplicit() {
        return matrix != null
                || namedCamera != null
                || standard != null
                || (eye != null && target != null && (fov != null || ortho != null));
    }

    public Planes planes(NamedScene scene, View view) {
        boolean holdsBoth = matrix != null || modelCamera(scene).isPresent();
        return new Planes(holdsBoth || near != null, holdsBoth || far != null, nearDistance(scene, view));
    }

    /** The distance from the eye to the near plane in a parallel camera's view; else 0. */
    public double nearDistance(NamedScene scene, View view) {
        Camera camera = camera(scene, new Size(view.width(), view.height()));
        return camera.ortho() == null ? 0 : camera.nearDistance(scene.scene(), view.width(), view.height());
    }

    /** The view as the parts of an ordinary camera; empty if a matrix or a camera file gave it. */
    public Optional<Camera> aimOf(NamedScene scene, View view) {
        if (matrix != null || (namedCamera != null && modelCamera(scene).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(
                camera(scene, new Size(view.width(), view.height())).aimed(scene.scene(), view.width(), view.height()));
    }

    /** Refuses what is wrong whatever the scene, since reading that may take long. */
    public void requireSound() {
        requireOneKindOfView();
        Size pixels = Objects.requireNonNullElse(size, new Size(1, 1));
        View.requireWithinLimits(pixels.across(), pixels.down(), samples.across(), samples.down());
    }

    /** The files that it may read. */
    public List<Path> files() {
        return Stream.of(matrix == null || isList(matrix) ? null : matrix, namedCamera)
                .filter(file -> file != null && FileNames.fitsLocale(file))
                .map(Path::of)
                .toList();
    }

    private void requireOneKindOfView() {
        if (standard != null && Stream.of(matrix, namedCamera, eye, fov).anyMatch(Objects::nonNull)) {
            throw new BadInputException(
                    "--view is a parallel view from a set direction; leave out --matrix, --camera, --eye and --fov");
        }
        boolean isAimed = Stream.of(eye, target, up, fov, ortho).anyMatch(Objects::nonNull);
        if (matrix != null && (isAimed || namedCamera != null || near != null || far != null)) {
            throw new BadInputException(
                    "--matrix is the whole view; leave out --camera, --eye, --target, --up, --fov, --ortho, --near and --far");
        }
        if (namedCamera != null && isAimed) {
            throw new BadInputException(
                    "--camera places the camera; leave out --eye, --target, --up, --fov and --ortho");
        }
        if (matrix == null && clip != null && clip != DepthRange.OPENGL) {
            throw new BadInputException("--clip gives the depth range of a --matrix, and there is none");
        }
    }

    private Camera camera(NamedScene scene, Size pixels) {
        if (standard != null) {
            // The planes come last, since only a parallel camera may have them behind its eye.
            Camera aimed = Camera.from(standard.direction())
                    .withTarget(target)
                    .withUp(up)
                    .standing(scene.scene(), scene.model().up());
            return (ortho == null
                            ? aimed.parallel(scene.scene(), pixels.across(), pixels.down())
                            : aimed.withOrtho(ortho))
                    .withPlanes(near, far);
        }
        return modelCamera(scene)
                .map(own -> own.fittedTo(pixels.across(), pixels.down(), near, far))
                .orElseGet(() -> new Camera(scene.direction(), eye, target, up, fov, ortho, near, far)
                        .standing(scene.scene(), scene.model().up()));
    }

    private Optional<ModelCamera> modelCamera(NamedScene scene) {
        return scene.model().cameras().stream()
                .filter(own -> namedCamera != null && own.names().contains(namedCamera))
                .findFirst();
    }

    private View fromCameraFile(Path file, NamedScene scene, Supplier<Size> otherwise) {
        if (!Files.exists(file)) {
            List<String> own = scene.model().cameras().stream()
                    .map(placed -> FileFaults.printable(String.join(" = ", placed.names())))
                    .toList();
            throw new BadInputException("no such file, and " + scene.name()
                            + (own.isEmpty() ? " has no camera" : " has only these cameras: " + String.join(", ", own)))
                    .in(file);
        }
        CameraFile camera = CameraFile.read(file);
        Optional<Size> own = camera.size().map(sides -> new Size(sides[0], sides[1]));
        if (size != null && own.isPresent() && !own.get().equals(size)) {
            throw new BadInputException("its K is for " + own.get() + " pixels, but --size is " + size).in(file);
        }
        Size pixels = size != null ? size : own.orElseGet(otherwise);
        return camera.view(scene.scene(), pixels.across(), pixels.down(), near, far);
    }

    private View fromMatrix(String given, Size pixels) {
        double[] fromFile = isList(given) ? null : Matrices.read(FileNames.pathOf(given));
        View view;
        try {
            view = View.of(fromFile != null ? fromFile : Matrices.parse(given), 1, 1);
        } catch (BadInputException e) {
            throw e.in(placeOf(given));
        }
        return view.withSize(pixels.across(), pixels.down())
                .withDepthRange(Objects.requireNonNullElse(clip, DepthRange.OPENGL));
    }

    private static String placeOf(String matrix) {
        return isList(matrix) ? "--matrix" : matrix;
    }

    private static boolean isList(String matrix) {
        return matrix.matches("(?s).*\\d.*[,\\s].*")
                && !matrix.matches(".*\\.[a-zA-Z]{2,}")
                && !Files.exists(Path.of(matrix));
    }
}
