package hsr.drawing;

import hsr.io.Text;
import hsr.model.Labels;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a drawing as SVG, with an Inkscape layer for each kind of line and for the fill. */
public final class Svg {
    /** On a page, lines have their width in pixels times this, in millimetres. */
    private static final double PEN_MILLIMETRES = 0.3;

    private static final double DASH = 6;
    private static final double GAP = 4;
    private static final int HIDDEN_LAYER = 6;
    private static final int FILL_LAYER = 7;

    private final Drawing drawing;
    private final Writer text;
    private final String unit;
    private final double width;
    private final double height;
    private final double scale;
    private final double penScale;

    private Svg(Drawing drawing, @Nullable Page page, OutputStream out) {
        this.drawing = drawing;
        text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        unit = page == null ? "" : "mm";
        width = page == null ? drawing.view().width() : page.width();
        height = page == null ? drawing.view().height() : page.height();
        scale = page == null ? 1 : page.millimetresAPixel(drawing.view());
        penScale = page == null ? 1 : PEN_MILLIMETRES;
    }

    /** With no page, its units are the view's pixels. */
    public static void write(
            Drawing drawing, Strokes strokes, HiddenStyle hidden, @Nullable Page page, OutputStream out)
            throws IOException {
        new Svg(drawing, page, out).write(strokes, hidden);
    }

    private void write(Strokes strokes, HiddenStyle hidden) throws IOException {
        text.write(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\""
                        + " width=\"" + number(width) + unit + "\" height=\"" + number(height) + unit
                        + "\" viewBox=\"0 0 " + number(width) + " " + number(height) + "\">\n");
        if (!drawing.regions().isEmpty()) {
            writeFill();
        }
        if (hidden == HiddenStyle.DASHED) {
            writeLines(
                    HIDDEN_LAYER,
                    "hidden",
                    pen("#333", 0.6) + " stroke-dasharray=\"" + number(DASH * penScale) + " " + number(GAP * penScale)
                            + "\"",
                    strokes.hidden());
        } else if (hidden == HiddenStyle.SEGMENTS) {
            writeLines(
                    HIDDEN_LAYER,
                    "hidden",
                    pen("#333", 0.6),
                    strokes.hidden().stream()
                            .flatMap(stroke ->
                                    Polylines.dashes(stroke, DASH * penScale / scale, GAP * penScale / scale).stream())
                            .toList());
        }
        List<LineKind> kinds = List.of(LineKind.values());
        for (LineKind kind : kinds) {
            double thickness = kind == LineKind.SILHOUETTE ? 1.6 : kind == LineKind.EDGE ? 0.5 : 1;
            writeLines(
                    kinds.indexOf(kind) + 1,
                    Labels.of(kind),
                    pen("#000", thickness),
                    strokes.visible().getOrDefault(kind, List.of()));
        }
        text.write("</svg>\n");
        text.flush();
    }

    private String pen(String colour, double thickness) {
        return "fill=\"none\" stroke=\"" + colour + "\" stroke-width=\"" + number(thickness * penScale)
                + "\" stroke-linecap=\"round\"";
    }

    private void openLayer(int number, String name, String style) throws IOException {
        text.write("<g id=\"layer" + number + "\" inkscape:groupmode=\"layer\" inkscape:label=\"" + number + " " + name
                + "\" " + style + " stroke-linejoin=\"round\">\n");
    }

    private void writeLines(int number, String name, String style, List<List<Spot>> strokes) throws IOException {
        openLayer(number, name, style);
        for (List<Spot> stroke : strokes) {
            text.write("<path d=\"" + pathThrough(stroke) + "\"/>\n");
        }
        text.write("</g>\n");
    }

    /** Smoothed polygons let the background through where they meet. A rim one screen pixel wide closes that seam. */
    private void writeFill() throws IOException {
        openLayer(FILL_LAYER, "fill", "stroke-width=\"1\"");
        for (Region region : drawing.regions()) {
            if (!region.rings().isEmpty()) {
                String colour = Text.format("#%06x", region.colour());
                text.write("<path id=\"face" + region.face() + "\" fill=\"" + colour + "\" stroke=\"" + colour
                        + "\" vector-effect=\"non-scaling-stroke\" d=\""
                        + region.rings().stream()
                                .map(ring -> pathThrough(ring) + " Z")
                                .collect(Collectors.joining(" ")) + "\"/>\n");
            }
        }
        text.write("</g>\n");
    }

    private String pathThrough(List<Spot> spots) {
        double left = (width - scale * drawing.view().width()) / 2;
        double top = (height - scale * drawing.view().height()) / 2;
        return spots.stream()
                .map(spot -> number(left + scale * spot.x()) + " " + number(top + scale * spot.y()))
                .collect(Collectors.joining(" L", "M", ""));
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 1e5), 5)
                .stripTrailingZeros()
                .toPlainString();
    }
}
