package hsr.cli;

import hsr.io.FileFaults;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The part of the image that a trace is narrowed to. */
final class FocusOptions {
    private static final String PLACE = "\\s*(\\d{1,8})\\s*,\\s*(\\d{1,8})\\s*";

    @Option(
            names = "--pixel",
            paramLabel = "I,J",
            description =
                    "Keep only the steps that concern this column and row, from 0 at the top left; with --samples, of the sample.")
    @Nullable
    String pixel;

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
            return at(match("--pixel", pixel, PLACE, "a column and a row, such as 12,7"), new Size(1, 1));
        }
        if (window != null) {
            Matcher parts = match(
                    "--window", window, PLACE + ",\\s*(\\d+[xX×]\\d+)", "a column, a row and a size, such as 12,7,8x6");
            return at(parts, Size.parse(parts.group(3)));
        }
        return row != null ? new SampleBox(0, view.columns(), row, row + 1) : SampleBox.of(view);
    }

    private static Matcher match(String option, String text, String pattern, String expected) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        if (!matcher.matches()) {
            throw new BadInputException(FileFaults.quote(text) + " is not " + expected).in(option);
        }
        return matcher;
    }

    private static SampleBox at(Matcher place, Size size) {
        int column = Integer.parseInt(place.group(1));
        int row = Integer.parseInt(place.group(2));
        return new SampleBox(column, column + size.across(), row, row + size.down());
    }
}
