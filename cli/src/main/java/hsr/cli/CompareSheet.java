package hsr.cli;

import hsr.checking.Comparison.Image;
import hsr.checking.Comparison.Result;
import hsr.harness.Outcome;
import hsr.harness.Runner;
import hsr.io.ContactSheet;
import hsr.io.ContactSheet.Block;
import hsr.io.ContactSheet.Panel;
import hsr.io.Shader;
import hsr.io.Text;
import hsr.io.Thumbnails;
import hsr.model.Difference;
import hsr.model.Scene;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/**
 * A comparison as a contact sheet. Each algorithm runs once more for it, so that mapping its work is not in its time.
 */
record CompareSheet(CompareReport report, Runner runner) {
    BufferedImage draw() {
        String opacity = report.scene().scene().isOpaque() ? "" : " Opacity is not shown.";
        return ContactSheet.draw(
                report.scene().name() + ": " + Text.count(report.scene().scene().faceCount(), "face") + ", "
                        + report.sizeText(),
                "Picture; wrong pixels in red; and where the work was done, from white to dark, each on its own scale."
                        + opacity,
                report.comparison().results().stream().map(this::blockOf).toList());
    }

    private Block blockOf(Result result) {
        String title = result.entrant().label() + (result.entrant().algorithm().isExact() ? "" : " (approximate)");
        if (!(result.outcome() instanceof Outcome.Finished<Image> finished)) {
            return failed(title, result.outcome());
        }
        Scene scene = report.scene().scene();
        Outcome<Runner.Mapped> again = runner.runMapped(result.entrant().algorithm(), scene, report.view());
        Runner.Mapped mapped = again.result().orElse(null);
        if (mapped == null) {
            return failed(title, again);
        }
        Thumbnails thumbnails =
                new Thumbnails(report.view().width(), report.view().height());
        BufferedImage picture = thumbnails.of(new Shader(scene, report.view()).shade(mapped.triangles()));
        List<Panel> panels = new ArrayList<>();
        panels.add(new Panel(
                picture,
                "prepared in " + Text.millis(finished.cost().prepareMillis()) + " ms, frame in "
                        + Text.millis(finished.cost().renderMillis()) + " ms"
                        + (report.isCold() ? " (cold)" : "")));
        report.comparison()
                .baselineImage()
                .ifPresent(exact -> panels.add(new Panel(
                        thumbnails.wrongSamples(picture, exact, finished.image().ids()),
                        result.entrant().label().equals(report.baseline())
                                ? "the exact image, for comparing the others"
                                : Text.count(
                                        result.difference()
                                                .map(Difference::samples)
                                                .orElse(0L),
                                        "wrong " + report.unit()))));
        Thumbnails.Heat heat = thumbnails.heat(
                mapped.work().steps(), report.view().columns(), report.view().rows());
        panels.add(new Panel(
                heat.panel(),
                heat.most() == 0
                        ? "no work was recorded on screen"
                        : Text.format("darkest: %.3g steps a %s", heat.most(), report.unit())));
        return new Block(title, panels);
    }

    private static Block failed(String title, Outcome<?> outcome) {
        return new Block(title + " did not finish: " + ((Outcome.Failed<?>) outcome).cause(), List.of());
    }
}
