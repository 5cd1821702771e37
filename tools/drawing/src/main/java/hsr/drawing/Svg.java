package hsr.drawing;

import hsr.drawing.output.SvgWriter;
import hsr.model.Job;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a drawing as SVG, with an Inkscape layer for each kind of line and for the fill. */
public final class Svg {
    private Svg() {}

    /** With no page, its units are the view's pixels. A section's faces are hatched. */
    public static void write(
            Drawing drawing, Strokes strokes, HiddenStyle hidden, @Nullable Page page, OutputStream out)
            throws IOException {
        write(drawing, strokes, hidden, CutStyle.HATCHED, page, out, new Job());
    }

    public static void write(
            Drawing drawing,
            Strokes strokes,
            HiddenStyle hidden,
            CutStyle cut,
            @Nullable Page page,
            OutputStream out,
            Job job)
            throws IOException {
        new SvgWriter(drawing, page, out, job).write(strokes, hidden, cut);
    }
}
