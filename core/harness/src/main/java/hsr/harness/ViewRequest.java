package hsr.harness;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.Matrices;
import hsr.io.ModelCamera;
import hsr.io.Size;
import hsr.io.camera.CalibratedCamera;
import hsr.io.camera.CameraFile;
import hsr.io.camera.CameraFrame;
import hsr.io.camera.CameraParts;
import hsr.io.camera.LensSamples;
import hsr.io.camera.World;
import hsr.model.BadInputException;
import hsr.model.Camera;
import hsr.model.Culling;
import hsr.model.Scene;
import hsr.model.StandardView;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.SightLines;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a user asked to see a scene: by a matrix, a calibrated camera, a standard view or the parts of an ordinary
 * camera. What is null is left to be chosen. Messages name each part by its option on the command line.
 *
 * @param matrix 16 numbers, or the name of a file of them
 * @param namedCamera one of the model's cameras, or the name of a camera file
 * @param cameras that file, once it has been read
 * @param frame one of the cameras in that file, or of the matrices in a batch
 */
public record ViewRequest(
        @Nullable Size size,
        @Nullable StandardView standard,
        @Nullable String matrix,
        @Nullable Clip clip,
        @Nullable String namedCamera,
        @Nullable CameraFile cameras,
        World world,
        @Nullable String frame,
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

    /** Leaves everything to be chosen. */
    public static final ViewRequest USUAL = new ViewRequest(
            null,
            null,
            null,
            null,
            null,
            null,
            World.UNSAID,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            Culling.NONE,
            new Size(1, 1));

    private static final int NAMES_SHOWN = 5;

    private static final String WORLD_NEEDS_FILE = "--world is for the poses of a --camera file, and there is none";

    /** The same request, which then reads no file for its cameras. */
    public ViewRequest with(CameraFile read) {
        return new ViewRequest(
                size,
                standard,
                matrix,
                clip,
                namedCamera,
                read,
                world,
                frame,
                eye,
                target,
                up,
                fov,
                ortho,
                near,
                far,
                culling,
                samples);
    }

    /** The same request with a standard view, or with the parts of an ordinary camera. */
    public ViewRequest withAim(
            @Nullable StandardView standard,
            @Nullable Vector3 eye,
            @Nullable Vector3 target,
            @Nullable Vector3 up,
            @Nullable Double fov,
            @Nullable Double ortho,
            @Nullable Double near,
            @Nullable Double far) {
        return new ViewRequest(
                size,
                standard,
                matrix,
                clip,
                namedCamera,
                cameras,
                world,
                frame,
                eye,
                target,
                up,
                fov,
                ortho,
                near,
                far,
                culling,
                samples);
    }

    /** With its camera file read. Where it gives no view, it takes the one that the scene was saved with. */
    public ViewRequest resolvedFor(NamedScene scene) {
        if (namedCamera == null) {
            boolean givesView = Stream.of(standard, matrix, eye, target, up, fov, ortho, near, far)
                    .anyMatch(Objects::nonNull);
            return scene.model()
                    .savedView()
                    .filter(any -> !givesView)
                    .map(this::in)
                    .orElse(this);
        }
        if (!namesCameraFile(scene) && !world.equals(World.UNSAID)) {
            throw new BadInputException(WORLD_NEEDS_FILE);
        }
        return namesCameraFile(scene) && cameras == null
                ? with(readCameraFile(FileNames.pathOf(namedCamera), scene))
                : this;
    }

    private ViewRequest in(View saved) {
        return new ViewRequest(
                size != null ? size : new Size(saved.width(), saved.height()),
                null,
                Matrices.format(saved.matrix()),
                Clip.valueOf(saved.depthRange().name()),
                null,
                null,
                world,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                culling != Culling.NONE ? culling : saved.culling(),
                samples.equals(new Size(1, 1)) ? new Size(saved.samplesAcross(), saved.samplesDown()) : samples);
    }

    /** Those of the camera file that has been read. */
    public List<String> notes() {
        return cameras == null
                ? List.of()
                : cameras.notesAt(size).stream()
                        .map(note -> namedCamera + ": " + note)
                        .toList();
    }

    private boolean namesCameraFile(NamedScene scene) {
        return namedCamera != null && modelCamera(scene).isEmpty();
    }

    public View viewOf(NamedScene scene) {
        return viewOf(scene, USUAL_SIZE);
    }

    /** The one view that is asked for. It must have no lens. */
    public View viewOf(NamedScene scene, Size otherwise) {
        NamedView named = only(framesOf(scene));
        return named.placing(shotOf(named, otherwise)::straightView);
    }

    /** Refuses a view to which there is an objection, and one whose size would be a guess. */
    public Shot shotOf(NamedView named, Size otherwise) {
        Shot shot = named.shot(() -> {
            if (!named.takesUsualSize()) {
                throw new BadInputException("it does not give the size of its images; add --size WxH").in(source());
            }
            return otherwise;
        });
        objectionTo(shot.view()).ifPresent(objection -> {
            throw new BadInputException(objection);
        });
        return shot;
    }

    /** Every frame of the camera file or the batch, or the one that is named. Any other view is a single frame. */
    public List<NamedView> framesOf(NamedScene scene) {
        List<NamedView> all;
        if (matrix != null) {
            all = new MatrixFrames(this, scene.scene()).of(matrix);
        } else if (namesCameraFile(scene)) {
            all = ofCameraFile(Objects.requireNonNull(resolvedFor(scene).cameras), scene);
        } else {
            all = List.of(new NamedView("0", 0, 1, "", null, this::sizeOr, true, pixels -> ofCamera(scene, pixels)));
        }
        return chosenAmong(all);
    }

    private List<NamedView> chosenAmong(List<NamedView> all) {
        List<NamedView> chosen = all.stream()
                .filter(one -> frame == null || one.name().equals(frame))
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInputException(
                            "it has no frame " + FileFaults.quote(String.valueOf(frame)) + ", only " + namesOf(all))
                    .in(source());
        }
        return chosen;
    }

    /** Refuses to choose among several. */
    public NamedView only(List<NamedView> frames) {
        if (frames.size() > 1) {
            throw new BadInputException("it has " + frames.size() + " frames (" + namesOf(frames)
                            + "); name one with --frame, or in render, check and draw put {frame} in the paths")
                    .in(source());
        }
        return frames.get(0);
    }

    private String source() {
        return matrix != null ? placeOf(matrix) : String.valueOf(namedCamera);
    }

    private static String namesOf(List<NamedView> frames) {
        return frames.stream()
                        .limit(NAMES_SHOWN)
                        .map(one -> FileFaults.printable(one.name()))
                        .collect(Collectors.joining(", "))
                + (frames.size() > NAMES_SHOWN ? ", ..." : "");
    }

    /** Refuses to give or judge depths whose origin is not known. */
    public void requireDepthsKnownIn(View view) {
        if (clip == Clip.PYTORCH3D && near == null && new SightLines(view).isParallel()) {
            throw new BadInputException(
                            "a parallel camera's matrix does not say where its eye is, so depths need --near:"
                                    + " the znear of FoVOrthographicCameras, or 0 for OrthographicCameras")
                    .in(source());
        }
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

    /** The view as the parts of an ordinary camera; empty if a matrix or a camera file gave it. */
    public Optional<Camera> aimOf(NamedScene scene, View view) {
        if (matrix != null || namesCameraFile(scene)) {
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
        return Stream.of(
                        pathOf(matrix == null || isList(matrix) ? null : matrix),
                        pathOf(namedCamera).flatMap(path -> CameraParts.of(path).stream()),
                        world.dataparser().stream())
                .flatMap(files -> files)
                .toList();
    }

    private static Stream<Path> pathOf(@Nullable String file) {
        return Stream.ofNullable(file).filter(FileNames::fitsLocale).map(Path::of);
    }

    private void requireOneKindOfView() {
        if (standard != null && Stream.of(matrix, namedCamera, eye, fov).anyMatch(Objects::nonNull)) {
            throw new BadInputException(
                    "--view is a parallel view from a set direction; leave out --matrix, --camera, --eye and --fov");
        }
        if (clip == Clip.PYTORCH3D && far != null) {
            throw new BadInputException("PyTorch3D has no far plane; leave out --far");
        }
        boolean isAimed = Stream.of(eye, target, up, fov, ortho).anyMatch(Objects::nonNull);
        if (matrix != null
                && (isAimed || namedCamera != null || (near != null && clip != Clip.PYTORCH3D) || far != null)) {
            throw new BadInputException(
                    "--matrix is the whole view; leave out --camera, --eye, --target, --up, --fov, --ortho, --near and --far");
        }
        if (namedCamera != null && isAimed) {
            throw new BadInputException(
                    "--camera places the camera; leave out --eye, --target, --up, --fov and --ortho");
        }
        if (matrix == null && clip != null && clip != Clip.OPENGL) {
            throw new BadInputException("--clip gives the depth range of a --matrix, and there is none");
        }
        if (!world.equals(World.UNSAID) && namedCamera == null) {
            throw new BadInputException(WORLD_NEEDS_FILE);
        }
        if (frame != null && matrix == null && namedCamera == null) {
            throw new BadInputException(
                    "--frame names a camera in a --camera file or a --matrix batch, and there is none");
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

    Size sizeOr(Supplier<Size> otherwise) {
        return size != null ? size : otherwise.get();
    }

    View sampled(View view) {
        return view.withSamples(samples.across(), samples.down()).withCulling(culling);
    }

    private Shot ofCamera(NamedScene scene, Size pixels) {
        Camera camera = camera(scene, pixels);
        View view = camera.view(scene.scene(), pixels.across(), pixels.down());
        boolean holdsBoth = modelCamera(scene).isPresent();
        double nearDistance =
                camera.ortho() == null ? 0 : camera.nearDistance(scene.scene(), view.width(), view.height());
        return new Shot(
                sampled(view), new Planes(holdsBoth || near != null, holdsBoth || far != null, nearDistance), null);
    }

    /** A camera that came from no file, with this request's planes, samples and culling. */
    public Shot shotOf(CalibratedCamera camera, Scene scene) {
        View view = sampled(camera.view(scene, near, far));
        return new Shot(
                view,
                new Planes(near != null, far != null, 0),
                camera.intrinsics().lens().distorts() ? new LensSamples(camera.intrinsics(), view) : null);
    }

    private CameraFile readCameraFile(Path path, NamedScene scene) {
        if (!Files.exists(path)) {
            List<String> own = scene.model().cameras().stream()
                    .map(placed -> FileFaults.printable(String.join(" = ", placed.names())))
                    .toList();
            throw new BadInputException("no such file, and " + scene.name()
                            + (own.isEmpty() ? " has no camera" : " has only these cameras: " + String.join(", ", own)))
                    .in(path);
        }
        return CameraFile.read(path, world);
    }

    private List<NamedView> ofCameraFile(CameraFile file, NamedScene scene) {
        int count = file.frames().size();
        return IntStream.range(0, count)
                .mapToObj(position -> {
                    CameraFrame camera = file.frames().get(position);
                    return new NamedView(
                            camera.name(),
                            position,
                            count,
                            source(),
                            camera.fault(),
                            otherwise -> sizeOr(() -> Objects.requireNonNullElseGet(
                                    camera.calibration().size(), otherwise)),
                            file.takesUsualSize(),
                            pixels -> shotOf(camera.calibration().at(pixels), scene.scene()));
                })
                .toList();
    }

    static String placeOf(String matrix) {
        return isList(matrix) ? "--matrix" : matrix;
    }

    static boolean isList(String matrix) {
        return matrix.matches("(?s).*\\d.*[,\\s].*")
                && !matrix.matches(".*\\.[a-zA-Z]{2,}")
                && !Files.exists(Path.of(matrix));
    }
}
