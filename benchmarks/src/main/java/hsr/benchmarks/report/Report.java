package hsr.benchmarks.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.benchmarks.analysis.Changes;
import hsr.benchmarks.analysis.Interval;
import hsr.benchmarks.analysis.Panel;
import hsr.benchmarks.analysis.Point;
import hsr.benchmarks.results.Machine;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.study.Topic;
import hsr.io.Text;
import hsr.model.Labels;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that the page shows.
 *
 * @param series every algorithm in it, so that each has one colour throughout
 */
public record Report(String title, List<String> series, List<Section> sections, List<Grid> changes) {
    /** One study on one kind of machine. */
    public record Section(
            String title, String question, List<String> notes, Grid winners, Grid departures, List<Part> parts) {}

    /** One of its scenes. */
    public record Part(
            String title, List<String> findings, List<Picture> pictures, List<Figure> figures, List<Grid> tables) {}

    record Picture(String caption, String png) {}

    private static final String CHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    public static Report of(Results results, Optional<Changes> changes) {
        List<Section> sections = new ArrayList<>();
        Set<String> series = new LinkedHashSet<>();
        for (Results.Plan plan : results.studies()) {
            Map<Machine, List<Panel>> byMachine = Panel.of(results, plan.topic()).stream()
                    .collect(Collectors.groupingBy(Panel::machine, LinkedHashMap::new, Collectors.toList()));
            int number = 0;
            for (List<Panel> panels : byMachine.values()) {
                panels.forEach(panel -> series.addAll(panel.series()));
                String title = plan.topic().title()
                        + (byMachine.size() > 1 ? ", on machine " + ++number + " of " + byMachine.size() : "");
                sections.add(new Section(
                        title,
                        plan.topic().question(),
                        notes(results, plan, panels.get(0).machine()),
                        winners(panels),
                        departures(panels),
                        panels.stream().map(panel -> part(panel, results)).toList()));
            }
        }
        boolean isQuick =
                results.studies().stream().anyMatch(plan -> plan.topic().quick());
        return new Report(
                "Hidden-surface algorithms" + (isQuick ? ": a quick run, not for citing" : ", measured"),
                List.copyOf(series),
                sections,
                changes.map(Report::gridOf).stream().toList());
    }

    private static List<String> notes(Results results, Results.Plan plan, Machine machine) {
        Topic topic = plan.topic();
        long missing = results.missingFrom(plan);
        return Stream.of(
                        missing == 0
                                ? ""
                                : "Incomplete: " + missing + " of its "
                                        + plan.cells().size() + " cells have not been measured.",
                        topic.quick() ? "Quick: Java may still be compiling, so times can be too long." : "",
                        topic.givesWay().isEmpty() ? "" : "What changes with it: " + topic.givesWay() + ".",
                        "Each cell: " + topic.method() + ". Brackets and error bars are "
                                + Text.figure(100 * topic.confidence()) + "% confidence intervals.",
                        topic.viewsPerScene().isEmpty()
                                ? "Ranks, ratios and findings are of frame times, which leave out the preparation."
                                : "Each time is a frame and its share of the preparation.",
                        topic.allowance()
                                .map(allowance -> "An approximate entry has a rank if the allowance " + allowance
                                        + " excuses all its wrong pixels.")
                                .orElse(""),
                        "Machine: " + machine.describe() + ".")
                .filter(note -> !note.isEmpty())
                .toList();
    }

    private static Grid winners(List<Panel> panels) {
        List<String> levels = panels.stream()
                .flatMap(panel -> panel.levels().stream())
                .distinct()
                .toList();
        String parameter = panels.get(0).parameter();
        return Grid.of(
                "Who wins where",
                Stream.concat(
                                Stream.of("scene"),
                                levels.stream()
                                        .map(level -> parameter.isEmpty() ? "fastest" : parameter + " = " + level))
                        .toList(),
                panels.stream()
                        .map(panel -> Stream.concat(
                                        Stream.of(panel.scenes()),
                                        levels.stream().map(level -> winnerAt(panel, level)))
                                .toList())
                        .toList());
    }

    private static Grid departures(List<Panel> panels) {
        return Grid.of(
                "How each entry departs from its published method",
                List.of("algorithm", "departures"),
                panels.stream()
                        .flatMap(panel -> panel.points().stream())
                        .map(point -> List.of(
                                point.series(), departuresOf(point.cells().get(0))))
                        .distinct()
                        .toList());
    }

    private static String departuresOf(Result result) {
        String declared = result.departures();
        if (declared == null) {
            return result.earlierMethod()
                    .map(method -> "an earlier method, not today's: it " + method)
                    .orElse("not recorded by 0.1.0");
        }
        return declared.isEmpty() ? "none declared" : declared;
    }

    private static String winnerAt(Panel panel, String level) {
        if (panel.field(level).size() < 2) {
            return "no contest";
        }
        List<String> leaders = panel.leaders(level).stream().map(Point::series).toList();
        return panel.winner(level)
                .map(Point::series)
                .orElse("no clear winner"
                        + (leaders.size() > 1 && leaders.size() <= 4 ? " among " + String.join(", ", leaders) : ""));
    }

    private static Part part(Panel panel, Results results) {
        List<Picture> pictures = panel.points().stream()
                .map(point -> point.cells().get(0).cell().place())
                .map(place -> new Picture(
                        place.value().isEmpty() ? "" : panel.parameter() + " = " + place.value(),
                        results.pictures().getOrDefault(Results.pictureKey(place), "")))
                .filter(picture -> !picture.png.isEmpty())
                .distinct()
                .toList();
        return new Part(
                panel.scenes(), new Findings(panel).all(), pictures, Figure.allOf(panel), new Tables(panel).all());
    }

    private static Grid gridOf(Changes changes) {
        return Grid.of(
                "Against the baseline: " + changes.summary(),
                List.of("what", "change", "new time over old", "remark"),
                changes.changes().stream()
                        .map(change -> List.of(
                                change.what(),
                                Labels.of(change.verdict()),
                                change.ratio().map(Interval::describe).orElse(""),
                                change.remark()))
                        .toList());
    }

    /** One file, which asks for nothing else. */
    public void write(OutputStream out) throws IOException {
        // No text of a user's can then end the script that holds it.
        String data = new ObjectMapper().writeValueAsString(this).replace("<", "\\u003c");
        Map<String, String> parts = Map.of(
                "STYLE",
                resource("report.css"),
                "DATA",
                data,
                "CHARTS",
                resource(CHARTS),
                "SCRIPT",
                resource("report.js"));
        String page = Pattern.compile("@([A-Z]+)@")
                .matcher(resource("report.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(slot.group(1)))));
        out.write(page.getBytes(StandardCharsets.UTF_8));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
