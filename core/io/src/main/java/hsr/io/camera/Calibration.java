package hsr.io.camera;

import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A camera as its file has it.
 *
 * @param size null if the file does not give it
 * @param intrinsics for the image that the file means, since it may give only an angle
 */
public record Calibration(@Nullable Size size, Function<Size, Intrinsics> intrinsics, Pose pose) {
    static Calibration of(@Nullable Size size, Intrinsics intrinsics, Pose pose) {
        return new Calibration(size, any -> intrinsics, pose);
    }

    /** Another size than its own is that image resized, so it must have the same shape. */
    public CalibratedCamera at(Size pixels) {
        if (size == null || size.equals(pixels)) {
            return new CalibratedCamera(intrinsics.apply(pixels), pose, pixels);
        }
        if (!size.hasShapeOf(pixels)) {
            throw new BadInputException(
                    "its K is for " + size + " pixels, but --size is " + pixels + ", which has another shape");
        }
        return new CalibratedCamera(intrinsics.apply(size).resized(size, pixels), pose, pixels);
    }

    Calibration with(Pose other) {
        return new Calibration(size, intrinsics, other);
    }

    static Size sizeOf(double width, double height) {
        if (width < 1 || width != (int) width || height < 1 || height != (int) height) {
            throw new BadInputException("width and height must be whole numbers of pixels");
        }
        return new Size((int) width, (int) height);
    }
}
