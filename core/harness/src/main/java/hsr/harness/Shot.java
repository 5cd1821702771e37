package hsr.harness;

import hsr.io.camera.LensSamples;
import hsr.model.BadInputException;
import hsr.model.SamplePositions;
import hsr.model.View;
import org.jspecify.annotations.Nullable;

/**
 * A view, with what its matrix does not hold.
 *
 * @param lens null if the camera has no distortion; else the view is that of the camera without it
 */
public record Shot(View view, Planes planes, @Nullable LensSamples lens) {
    /** For work that cannot follow a lens. */
    public View straightView() {
        if (lens != null) {
            throw new BadInputException("lens distortion (" + lens.lens().name()
                    + ") is not supported here, only by render and check; undistort the image, and give its new K");
        }
        return view;
    }

    public SamplePositions positions() {
        return lens == null ? SamplePositions.GRID : lens.table();
    }

    /** For the same view with other samples. */
    public Shot with(View other) {
        return new Shot(other, planes, lens == null ? null : lens.in(other));
    }
}
