package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.FileNames;
import hsr.io.JsonField;
import hsr.model.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The world that a mesh is in. nerfstudio has three: the original one; that of its {@code transforms.json}, after
 * {@code applied_transform}; and the one that it trains and exports in. In other formats the first two are the same.
 *
 * @param name {@code original}, {@code file}, or the path of a {@code dataparser_transforms.json}; empty if unsaid
 */
public record World(String name) {
    public static final World UNSAID = new World("");
    public static final World ORIGINAL = new World("original");
    public static final World FILE = new World("file");

    /** The file that it reads. */
    public Optional<Path> dataparser() {
        return List.of(UNSAID, ORIGINAL, FILE).contains(this) ? Optional.empty() : Optional.of(FileNames.pathOf(name));
    }

    /** The frames of a file whose poses are in the original world. */
    List<CameraFrame> place(List<CameraFrame> frames) {
        return place(frames, Affine.IDENTITY, 1, "");
    }

    /**
     * The frames of a file whose world is the original one, transformed and then scaled.
     *
     * @param evidence what shows that these two differ, if they do
     */
    List<CameraFrame> place(List<CameraFrame> frames, Affine applied, double appliedScale, String evidence) {
        Affine fromOriginal = Affine.scaling(appliedScale).after(applied);
        if (dataparser().isEmpty() && (equals(FILE) || fromOriginal.isIdentity())) {
            return frames;
        }
        if (equals(UNSAID)) {
            throw new BadInputException(evidence + ", so its poses are not in the original world. Say which world the"
                    + " mesh is in: --world original (as from COLMAP), --world file (that of the poses and of"
                    + " sparse_pc.ply), or --world dataparser_transforms.json (as from ns-export)");
        }
        // nerfstudio multiplies the scale that it saves by applied_scale, but not the poses that it trains on.
        Affine toFile = dataparser()
                .map(file -> applied.after(undoing(file)).after(Affine.scaling(appliedScale)))
                .orElse(fromOriginal);
        return frames.stream()
                .map(frame -> CameraFrame.read(
                        frame.name(),
                        () -> frame.calibration()
                                .with(frame.calibration().pose().after(toFile))))
                .toList();
    }

    private static Affine undoing(Path dataparser) {
        if (!Files.isRegularFile(dataparser)) {
            throw new BadInputException(FileFaults.withoutControls(dataparser.toString())
                            + " is not original, file, or the path of a dataparser_transforms.json")
                    .in("--world");
        }
        return CameraFile.reading(dataparser, source -> {
            List<JsonField> parts = CameraText.parse(source).parts();
            if (parts.size() != 1) {
                throw new BadInputException("it must be one object, with a transform and a scale");
            }
            Keys keys = new Keys(parts.get(0), new Notes(), PoseConvention.NERF);
            JsonField transform = keys.get("transform");
            double[] rows = CameraText.numbersIn(transform);
            double scale = CameraText.numberIn(keys.get("scale"));
            keys.get("scale").require(scale > 0, "positive");
            keys.accountForRest(Keys.NONE);
            return transform.placing(() -> Affine.ofRows(rows).inverse()).after(Affine.scaling(1 / scale));
        });
    }
}
