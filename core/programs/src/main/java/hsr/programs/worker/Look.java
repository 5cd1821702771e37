package hsr.programs.worker;

import hsr.model.DepthRange;
import hsr.model.View;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The request to render a view. Its fields are as they came, so they need not make a {@link View}. */
record Look(int columns, int rows, boolean culls, DepthRange range, boolean wantsDepths, List<Double> matrix) {
    private static final List<DepthRange> RANGES = List.of(DepthRange.OPENGL, DepthRange.ZERO_ONE, DepthRange.REVERSED);

    static Look at(View view, boolean wantsDepths) {
        return new Look(
                view.columns(),
                view.rows(),
                view.cullsBackFaces(),
                view.depthRange(),
                wantsDepths,
                Arrays.stream(view.matrix()).boxed().toList());
    }

    View view() {
        return View.of(matrix.stream().mapToDouble(entry -> entry).toArray(), columns, rows)
                .withCulling(culls)
                .withDepthRange(range);
    }

    void write(Output out) throws IOException {
        out.tag(Tag.VIEW);
        out.whole(columns);
        out.whole(rows);
        out.flag(culls);
        out.whole(RANGES.indexOf(range));
        out.flag(wantsDepths);
        for (double entry : matrix) {
            out.real(entry);
        }
    }

    /** Reads what follows the tag. */
    static Look read(Input in) throws IOException {
        int columns = in.whole();
        int rows = in.whole();
        boolean culls = in.flag("culling");
        DepthRange range = RANGES.get(in.whole("the depth range", 0, RANGES.size() - 1));
        boolean wantsDepths = in.flag("the wish for depths");
        ByteBuffer entries = in.bytes(16 * Double.BYTES);
        return new Look(
                columns,
                rows,
                culls,
                range,
                wantsDepths,
                Stream.generate(entries::getDouble).limit(16).toList());
    }
}
