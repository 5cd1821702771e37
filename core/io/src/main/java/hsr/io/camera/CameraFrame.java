package hsr.io.camera;

import hsr.io.Size;
import hsr.model.BadInputException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One camera of a file.
 *
 * @param size null if the file does not give it
 * @param intrinsics for an image of any size, since a file may give only an angle
 */
public record CameraFrame(String name, @Nullable Size size, Function<Size, Intrinsics> intrinsics, Pose pose) {
    /** Refuses another size than its own. */
    public CalibratedCamera at(Size pixels) {
        if (size != null && !size.equals(pixels)) {
            throw new BadInputException("its K is for " + size + " pixels, but --size is " + pixels);
        }
        return new CalibratedCamera(intrinsics.apply(pixels), pose, pixels);
    }

    CameraFrame named(String other) {
        return new CameraFrame(other, size, intrinsics, pose);
    }

    static Size sizeOf(double width, double height) {
        if (width < 1 || width != (int) width || height < 1 || height != (int) height) {
            throw new BadInputException("width and height must be whole numbers of pixels");
        }
        return new Size((int) width, (int) height);
    }
}
