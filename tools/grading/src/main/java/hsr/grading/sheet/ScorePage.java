package hsr.grading.sheet;

import hsr.checking.fuzz.Commands;
import hsr.grading.Answer;
import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.pack.Exercise;
import hsr.grading.pack.Pack;
import hsr.grading.pack.Skill;
import hsr.io.Element;
import hsr.io.IdColours;
import hsr.io.ObjWriter;
import hsr.io.Pixel;
import hsr.io.Resources;
import hsr.io.Text;
import hsr.model.Difference;
import hsr.model.IdImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Scorecards as one page that asks for nothing else, and has no script. */
public final class ScorePage {
    /** More colours than this are hard to tell apart, and a key would mislead. */
    private static final int MOST_IN_A_KEY = 8;

    private ScorePage() {}

    public static void write(Pack pack, List<Scorecard> cards, OutputStream out) throws IOException {
        String title = cards.size() == 1
                ? "Scorecard of " + cards.get(0).name()
                : "Scorecards of " + cards.size() + " programs";
        Element body = new Element("body")
                .with(
                        new Element("h1").with(title),
                        new Element("p", "class", "note")
                                .with(
                                        "Made by hsr grade, with " + pack.describe()
                                                + ". Each scene either leaves a wide margin or is exact in floats, so rounding cannot change a pixel. A skill passes if every pixel of its scenes is right."));
        if (cards.size() > 1) {
            body.with(overview(cards));
        }
        IntStream.range(0, cards.size())
                .forEach(number -> body.with(section(cards.get(number), number, cards.size() > 1)));
        new Element("html", "lang", "en")
                .with(
                        new Element("head")
                                .with(
                                        new Element("meta", "charset", "utf-8"),
                                        new Element(
                                                "meta",
                                                "name",
                                                "viewport",
                                                "content",
                                                "width=device-width, initial-scale=1"),
                                        new Element("link", "rel", "icon", "href", "data:,"),
                                        new Element("title").with(title),
                                        new Element("style").with(Resources.text(ScorePage.class, "page.css"))),
                        body)
                .write("<!DOCTYPE html>", out);
    }

    private static Element overview(List<Scorecard> cards) {
        Element table = new Element("table")
                .with(new Element("tr")
                        .with(new Element("th").with("program"), new Element("th").with("skills"))
                        .withAll(Arrays.stream(Skill.values()).map(skill -> new Element("th").with(skill.title()))));
        for (int number = 0; number < cards.size(); number++) {
            Scorecard card = cards.get(number);
            table.with(new Element("tr")
                    .with(
                            new Element("th").with(new Element("a", "href", "#program-" + number).with(card.name())),
                            new Element("td").with(card.skillsPassed() + "/" + card.skillsClaimed()))
                    .withAll(Arrays.stream(Skill.values()).map(skill -> status(card.markOf(skill)))));
        }
        return new Element("div", "class", "scroll").with(table);
    }

    private static Element status(Mark mark) {
        return new Element("td", "class", mark.status().replace(' ', '-')).with(mark.status());
    }

    private static Element section(Scorecard card, int number, boolean isAmongOthers) {
        Element section = new Element("section", "id", "program-" + number)
                .with(new Element("h2").with((isAmongOthers ? card.name() + ": " : "") + card.score()));
        card.failed().stream()
                .findFirst()
                .ifPresent(mark -> section.with(new Element("p", "class", "lead")
                        .with(
                                new Element("strong").with("Fix this first. "),
                                Objects.requireNonNull(mark.fault()).likelyMistake())));
        if (!isAmongOthers) {
            section.with(new Element("table")
                    .withAll(card.marks().stream()
                            .map(mark -> new Element("tr")
                                    .with(
                                            new Element("th").with(mark.skill().title()),
                                            status(mark),
                                            new Element("td").with(mark.isClaimed() ? mark.score() : "")))));
        }
        return section.withAll(card.failed().stream()
                .map(mark -> failure(mark, Objects.requireNonNull(mark.fault()), card.commands())));
    }

    private static Element failure(Mark mark, Mark.Fault fault, Commands commands) {
        Answer answer = fault.smallest();
        Exercise exercise = answer.exercise();
        Skill root = fault.followsFrom();
        Element pictures =
                new Element("div", "class", "pictures").with(figure(exercise, exercise.answer(), "The right picture"));
        IdImage given = answer.image();
        if (given != null) {
            pictures.with(figure(exercise, given, "The given picture, with its wrong pixels marked in red"));
        }
        return new Element("article")
                .with(
                        new Element("h3").with("Failed: " + mark.skill().title() + ", with " + mark.score()),
                        new Element("p")
                                .with(
                                        new Element("strong").with("Likely mistake. "),
                                        fault.likelyMistake(),
                                        root == null
                                                ? ""
                                                : " It is the same one as under “" + root.title()
                                                        + "”, so fix that first."),
                        new Element("p")
                                .with("The smallest scene that fails is " + answer.scene()
                                        + (given == null ? "." : ". It has " + answer.fault() + ".")),
                        pictures,
                        key(exercise),
                        new Element("p")
                                .with(
                                        "Save ",
                                        new Element("a", "download", fileOf(exercise), "href", contentsOf(exercise))
                                                .with(fileOf(exercise)),
                                        ", which holds its view, to look into it:"),
                        new Element("pre").with(commandsFor(answer, commands)));
    }

    private static Element figure(Exercise exercise, IdImage image, String caption) {
        return new Element("figure")
                .with(PixelPicture.of(exercise, image, caption), new Element("figcaption").with(caption));
    }

    private static Element key(Exercise exercise) {
        int count = exercise.scene().triangleCount();
        return new Element("p", "class", "note")
                .withAll(IntStream.range(0, count <= MOST_IN_A_KEY ? count : 0)
                        .mapToObj(
                                id -> new Element("span", "class", "key", "style", "background:" + IdColours.inCss(id))
                                        .with("triangle " + id)))
                .with("Any dots are the pixel centres, and lines the triangles' edges before clipping.");
    }

    private static String fileOf(Exercise exercise) {
        return exercise.name() + ".obj";
    }

    private static String contentsOf(Exercise exercise) {
        ByteArrayOutputStream obj = new ByteArrayOutputStream();
        try {
            ObjWriter.write(exercise.scene(), exercise.view(), obj);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:model/obj;base64," + Base64.getEncoder().encodeToString(obj.toByteArray());
    }

    private static String commandsFor(Answer answer, Commands commands) {
        Exercise exercise = answer.exercise();
        Path scene = Path.of(fileOf(exercise));
        Pixel pixel = Optional.ofNullable(answer.image())
                .flatMap(image -> Difference.between(exercise.answer(), image))
                .map(first -> new Pixel(first.column(), first.row()))
                .orElse(new Pixel(0, 0));
        return Text.format(
                """
                # Which face wins at a pixel, and why.
                %s
                # Step through a right renderer.
                hsr trace %s --algorithm z-buffer --pixel %s -o trace.html
                # Run it again, and list its wrong pixels.
                %s""",
                commands.explain(scene, pixel),
                scene,
                pixel,
                commands.runAndCheck(scene, exercise.view(), exercise.answer()));
    }
}
