package hsr.checking.pixels;

import hsr.model.SamplePositions;
import hsr.model.View;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;

/** Another view, or other places in it, where a renderer may have taken its samples by mistake. */
record OtherSampling(View view, SamplePositions positions, String description) {
    /** The likeliest come first. They hold only at the samples that hints look at, which saves most of the work. */
    static Stream<OtherSampling> all(View view, SamplePositions positions) {
        if (positions.isGrid()) {
            return HalfPixelShift.all().map(shift -> new OtherSampling(shift.of(view), positions, shift.describe()));
        }
        BitSet looked = new BitSet();
        Arrays.stream(SampledHints.samplesOf(view)).forEach(looked::set);
        return Stream.concat(
                Stream.of(new OtherSampling(
                        view, SamplePositions.GRID, "no lens distortion (the renderer seems to leave it out)")),
                HalfPixelShift.all()
                        .map(shift -> new OtherSampling(
                                view, only(looked, view, shift.of(view, positions)), shift.describe())));
    }

    private static SamplePositions only(BitSet samples, View view, SamplePositions positions) {
        return (column, row) -> samples.get(row * view.columns() + column) ? positions.of(column, row) : null;
    }
}
