package hsr.io.camera;

import hsr.model.BadInputException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One frame of a camera file. A fault in it, such as a lost pose, spoils no other frame.
 *
 * @param camera null if it has a fault
 */
public record CameraFrame(
        String name, @Nullable Calibration camera, @Nullable String fault) {
    /** Keeps any refusal for whoever asks for this frame. */
    static CameraFrame read(String name, Supplier<Calibration> reading) {
        try {
            return new CameraFrame(name, reading.get(), null);
        } catch (BadInputException e) {
            return new CameraFrame(name, null, e.getMessage());
        }
    }

    /** Refuses a frame with a fault. */
    public Calibration calibration() {
        if (camera == null) {
            throw new BadInputException(String.valueOf(fault));
        }
        return camera;
    }

    CameraFrame named(String other) {
        return new CameraFrame(other, camera, fault);
    }
}
