package hsr.tracing.lessons;

import hsr.harness.Catalogue;
import hsr.harness.NamedScene;
import hsr.harness.Runner;
import hsr.io.ObjWriter;
import hsr.io.OutputFile;
import hsr.io.Size;
import hsr.model.BadInputException;
import hsr.model.Camera;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.SampleBox;
import hsr.tracing.Recording;
import hsr.tracing.Subject;
import hsr.tracing.TracePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The lessons as a folder: an index, a page for each trace, and each scene as a file to experiment with. */
public final class Site {
    private static final String INDEX = "index.html";
    private static final String MAKER = "hsr trace";

    // All lessons have one view, in which their depths are between 0 and 1.
    private static final Camera CAMERA = Camera.DEFAULT
            .withEye(new Vector3(0, 0, 7))
            .withTarget(Vector3.ZERO)
            .withFov(30)
            .withPlanes(3.0, 12.0);
    private static final String VIEW = "--eye 0,0,7 --target 0,0,0 --fov 30 --near 3 --far 12";

    record Traced(Lesson lesson, Lesson.Page page, Recording recording) {
        String file() {
            return lesson.name() + "-" + page.name() + ".html";
        }

        String command() {
            return "hsr trace " + page.scene() + ".obj --algorithm " + page.algorithm() + " --size " + page.size()
                    + (page.samples() == null ? "" : " --samples " + page.samples()) + " " + VIEW + " -o my.html";
        }
    }

    private final Lesson.Course course = Lesson.Course.read();
    final List<Traced> pages = new ArrayList<>();

    public Site(Catalogue catalogue, Runner runner) {
        for (Lesson lesson : course.lessons()) {
            lesson.pages().forEach(page -> pages.add(new Traced(lesson, page, record(page, catalogue, runner))));
        }
    }

    private Recording record(Lesson.Page page, Catalogue catalogue, Runner runner) {
        NamedScene scene = NamedScene.of(page.scene() + ".obj", course.scene(page.scene()));
        Size size = Size.parse(page.size());
        Size samples = Size.parse(Objects.requireNonNullElse(page.samples(), "1x1"));
        View view =
                CAMERA.view(scene.scene(), size.across(), size.down()).withSamples(samples.across(), samples.down());
        Subject subject =
                new Subject(catalogue.find(page.algorithm()), scene, view, Vector3.Y_AXIS, SampleBox.of(view));
        Recording recording = new Recording(subject, catalogue.judge().algorithm(), runner);
        recording.fault().ifPresent(fault -> {
            throw new BadInputException(fault).in(page.algorithm());
        });
        return recording;
    }

    /** Refuses a folder in which it would replace another program's files. Returns the index. */
    public Path writeTo(Path folder) {
        Map<String, OutputFile.Content> files = new LinkedHashMap<>();
        files.put(INDEX, out -> Contents.of(pages, MAKER).write("<!DOCTYPE html>", out));
        for (int number = 0; number < pages.size(); number++) {
            TracePage.Guide guide = guideOf(number);
            Traced traced = pages.get(number);
            files.put(traced.file(), out -> new TracePage(traced.recording, Optional.of(guide)).write(out));
            files.put(traced.page.scene() + ".obj", out -> ObjWriter.write(course.scene(traced.page.scene()), out));
        }
        if (!holdsLessons(folder)) {
            files.keySet().stream()
                    .map(folder::resolve)
                    .filter(Files::exists)
                    .findFirst()
                    .ifPresent(file -> {
                        throw new BadInputException(
                                        "it is not from 'hsr trace', and would be lost; write to another folder")
                                .in(file);
                    });
        }
        OutputFile.createFolder(folder);
        files.forEach((name, content) -> new OutputFile(folder.resolve(name), ".html", ".obj").write(content));
        return folder.resolve(INDEX);
    }

    public int pageCount() {
        return pages.size();
    }

    private static boolean holdsLessons(Path folder) {
        try {
            return Files.readString(folder.resolve(INDEX)).contains("name=\"generator\" content=\"" + MAKER + "\"");
        } catch (IOException e) {
            return false;
        }
    }

    private TracePage.Guide guideOf(int number) {
        Traced traced = pages.get(number);
        List<TracePage.Link> links = new ArrayList<>();
        if (number > 0) {
            links.add(new TracePage.Link("‹ Previous", pages.get(number - 1).file()));
        }
        links.add(new TracePage.Link("All lessons", INDEX));
        if (number + 1 < pages.size()) {
            links.add(new TracePage.Link("Next ›", pages.get(number + 1).file()));
        }
        return new TracePage.Guide(
                traced.lesson.title() + ": " + traced.page.title(), traced.page.text(), traced.command(), links);
    }
}
