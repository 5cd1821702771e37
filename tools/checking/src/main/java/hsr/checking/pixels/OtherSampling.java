package hsr.checking.pixels;

import hsr.model.SamplePositions;
import hsr.model.View;
import java.util.stream.Stream;

/** Other places at which a renderer may have taken its samples by mistake. */
record OtherSampling(View view, SamplePositions positions, String description) {
    /** The likeliest come first. */
    static Stream<OtherSampling> all(View view, SamplePositions positions) {
        if (positions.isGrid()) {
            return HalfPixelShift.all().map(shift -> new OtherSampling(shift.of(view), positions, shift.describe()));
        }
        return Stream.concat(
                Stream.of(new OtherSampling(
                        view, SamplePositions.GRID, "no lens distortion (the renderer seems to leave it out)")),
                HalfPixelShift.all()
                        .map(shift -> new OtherSampling(view, shift.of(view, positions), shift.describe())));
    }
}
