package hsr.io;

import hsr.model.BadInputException;
import hsr.model.DepthRange;
import hsr.model.Labels;
import hsr.model.View;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comment at the top of an OBJ file that holds its view, in the words of the command line. */
public final class SavedView {
    private static final String START = "# hsr view:";
    private static final Pattern LINE = Pattern.compile(START + "(.*)");
    private static final Pattern OPTIONS =
            Pattern.compile("--size (\\S+) +--matrix=(\\S+) +--clip (\\S+)(?: +--samples (\\S+))?( +--cull)?");

    private SavedView() {}

    static String lineOf(View view) {
        return START + " --size " + new Size(view.width(), view.height()) + " --matrix="
                + Matrices.format(view.matrix())
                + " --clip " + Labels.of(view.depthRange())
                + (view.samplesAcross() * view.samplesDown() == 1
                        ? ""
                        : " --samples " + new Size(view.samplesAcross(), view.samplesDown()))
                + (view.cullsBackFaces() ? " --cull" : "");
    }

    /** From the start of a file; empty if that has no such comment. */
    public static Optional<View> in(String head) {
        try {
            return LINE.matcher(head).results().findFirst().map(line -> parse(line.group(1)));
        } catch (BadInputException e) {
            throw e.in("the comment '" + START + "'");
        }
    }

    private static View parse(String text) {
        Matcher options = OPTIONS.matcher(text.strip());
        if (!options.matches()) {
            throw new BadInputException("it must be --size, --matrix and --clip, and then any --samples and --cull");
        }
        Size size = Size.parse(options.group(1));
        Size samples = options.group(4) == null ? new Size(1, 1) : Size.parse(options.group(4));
        DepthRange range = Arrays.stream(DepthRange.values())
                .filter(any -> Labels.of(any).equals(options.group(3)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("--clip must be opengl, zero-one or reversed"));
        return View.of(Matrices.parse(options.group(2)), size.across(), size.down())
                .withDepthRange(range)
                .withSamples(samples.across(), samples.down())
                .withCulling(options.group(5) != null);
    }
}
