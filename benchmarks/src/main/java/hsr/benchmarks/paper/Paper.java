package hsr.benchmarks.paper;

import hsr.benchmarks.report.Figure;
import hsr.benchmarks.report.Latex;
import hsr.benchmarks.report.Report;
import hsr.benchmarks.results.ResultsFolder;
import hsr.io.FileFaults;
import hsr.io.OutputFile;
import hsr.io.OutputFolder;
import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes each figure and table of a report to a file of its own, and {@code all.tex}, which takes them all in. */
public final class Paper {
    private static final String PREAMBLE = """

   \\documentclass[twocolumn]{article}
   \\usepackage{array,booktabs,graphicx,siunitx,pgfplots}
   \\pgfplotsset{compat=1.16}
   \\setlength{\\emergencystretch}{4em}
   \\raggedbottom
   \\begin{document}
   """;

    private static final Pattern INPUT = Pattern.compile("(?m)^\\\\input\\{([a-z0-9-]+)}$");
    private static final List<String> ENDINGS = List.of(".tex", ".dat", ".svg");
    private static final int LONGEST_NAME = 90;

    /** LaTeX holds back only so many floats. */
    private static final int MOST_FLOATS_WAITING = 24;

    private final Report report;
    private final StringBuilder all = new StringBuilder(ResultsFolder.PAPER_MARK + PREAMBLE);
    private final Map<String, OutputFile.Content> files = new LinkedHashMap<>();
    private long floatsWaiting;

    public Paper(Report report) {
        this.report = report;
        all.append("\\twocolumn[\\section*{").append(Latex.text(report.title())).append("}]\n");
        report.changes().forEach(grid -> add("changes", grid.latex()));
        report.sections().forEach(this::add);
        all.append("\\end{document}\n");
    }

    private void add(Report.Section section) {
        all.append("\\suppressfloats[t]\\section{")
                .append(Latex.text(section.title()))
                .append("}\n");
        Stream.concat(Stream.of(section.question()), section.notes().stream())
                .forEach(text -> all.append(Latex.text(text)).append("\n\n"));
        add(section.name() + " settings", section.settings().latex());
        add(section.name() + " winners", section.winners().latex());
        add(section.name() + " departures", section.departures().latex());
        for (Report.Part part : section.parts()) {
            String start = section.name() + " " + part.title().replaceFirst("^All \\d+ scenes.*", "all") + " ";
            part.figures().forEach(figure -> add(start + figure.title() + " figure", figure));
            part.tables().forEach(grid -> add(start + grid.title() + " table", grid.latex()));
        }
        clearPage();
    }

    private void add(String words, Figure figure) {
        String name = freeName(words);
        PgfPlot plot = new PgfPlot(figure, report.looks());
        files.put(name + ".dat", contentOf(plot.data()));
        files.put(name + ".svg", new SvgPlot(figure, report.looks())::write);
        add(name, plot.latex(name + ".dat"));
    }

    private void add(String words, String latex) {
        String name = freeName(words);
        floatsWaiting +=
                latex.lines().filter(line -> line.startsWith("\\caption")).count();
        files.put(name + ".tex", contentOf(latex.replaceFirst("(?m)^\\\\caption.*$", "$0\\\\label{" + name + "}")));
        all.append("\\input{").append(name).append("}\n");
        if (floatsWaiting > MOST_FLOATS_WAITING) {
            clearPage();
        }
    }

    private void clearPage() {
        all.append("\\clearpage\n");
        floatsWaiting = 0;
    }

    /** Safe on every system and in TeX. */
    private String freeName(String words) {
        String plain = Normalizer.normalize(words, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}|(?<=\\d),(?=\\d)", "")
                .replaceAll("[^a-z0-9]+", "-");
        String name = (plain.length() <= LONGEST_NAME
                        ? plain
                        : plain.substring(0, LONGEST_NAME / 2) + plain.substring(plain.length() - LONGEST_NAME / 2))
                .replaceFirst("^-", "");
        return OutputFolder.firstOf(name, free -> !files.containsKey(free + ".tex"));
    }

    private static OutputFile.Content contentOf(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Files that an earlier {@code all.tex} took in are replaced or removed. One that is not as hsr wrote it is never
     * removed, and is copied before it is replaced. Returns those copies.
     */
    public List<Path> writeTo(Path folder) {
        OutputFolder output = new OutputFolder(folder);
        Path list = folder.resolve("all.tex");
        try {
            Set<String> earlier = INPUT.matcher(
                            Files.exists(list) ? Files.readString(list, StandardCharsets.ISO_8859_1) : "")
                    .results()
                    .flatMap(input -> ENDINGS.stream().map(ending -> input.group(1) + ending))
                    .collect(Collectors.toSet());
            for (String name : files.keySet()) {
                if (!earlier.contains(name) && !output.canWrite(name)) {
                    throw new BadInputException(
                                    "it would be replaced, and is not from a run in this folder; move it away")
                            .in(folder.resolve(name));
                }
            }
            earlier.stream().filter(name -> !files.containsKey(name)).forEach(output::deleteIfOwn);
        } catch (IOException e) {
            throw FileFaults.of(list, e);
        }
        List<Path> copies = new ArrayList<>();
        output.writeKeepingCopy("all.tex", contentOf(all.toString())).ifPresent(copies::add);
        files.forEach((name, content) -> output.writeKeepingCopy(name, content).ifPresent(copies::add));
        return copies;
    }
}
