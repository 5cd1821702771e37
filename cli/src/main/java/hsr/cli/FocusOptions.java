package hsr.cli;

import hsr.io.FileFaults;
import hsr.io.Pixel;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of the image that a trace is narrowed to. */
final class FocusOptions {
    @Option(
            names = "--pixel",
            paramLabel = "I,J",
            description =
                    "Keep only the steps that concern this column and row, from 0 at the top left; with --samples, of the sample.")
    @Nullable
    Pixel pixel;

    @Option(names = "--row", paramLabel = "J", description = "Keep only those of this row.")
    @Nullable
    Integer row;

    @Option(
            names = "--window",
            paramLabel = "I,J,WxH",
            description = "Keep only those of a window: its top left, and its size.")
    @Nullable
    String window;

    SampleBox focusIn(View view) {
        if (Stream.of(pixel, row, window).filter(Objects::nonNull).count() > 1) {
            throw new BadInputException("give only one of --pixel, --row and --window");
        }
        if (pixel != null) {
            return at(pixel, new Size(1, 1));
        }
        if (window != null) {
            int comma = window.lastIndexOf(',');
            try {
                return at(
                        Pixel.parse(window.substring(0, Math.max(0, comma))),
                        Size.parse(window.substring(comma + 1).strip()));
            } catch (BadInputException e) {
                throw new BadInputException(
                                FileFaults.quote(window) + " is not a column, a row and a size, such as 12,7,8x6", e)
                        .in("--window");
            }
        }
        return row != null ? new SampleBox(0, view.columns(), row, row + 1) : SampleBox.of(view);
    }

    private static SampleBox at(Pixel corner, Size size) {
        return new SampleBox(
                corner.column(), corner.column() + size.across(), corner.row(), corner.row() + size.down());
    }
}
