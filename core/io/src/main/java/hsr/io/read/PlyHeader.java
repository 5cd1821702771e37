package hsr.io.read;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a PLY file says it holds. */
final class PlyHeader {
    /** A number, or a list of them if it has a type for its length. */
    record Property(String name, PlyType type, @Nullable PlyType lengthType) {}

    record Element(String name, long count, List<Property> properties) {}

    private static final int LONGEST_LINE = 1 << 16;

    final List<Element> elements = new ArrayList<>();

    /** Null in a text file. */
    @Nullable
    ByteOrder order;

    long lines;

    private final InputStream in;
    private boolean hasFormat;
    private boolean linesEndInReturn;
    private long bytes;

    /** Reads up to the first byte of the data, which may itself look like a line end. */
    PlyHeader(Source source) throws IOException {
        in = source.content();
        linesEndInReturn = Pattern.compile("[^\n]*?ply[ \t]*\r[^\r\n]")
                .matcher(source.head())
                .lookingAt();
        try {
            if (!nextWords().get(0).equalsIgnoreCase("ply")) {
                throw new BadInputException("it does not start with 'ply' in UTF-8 or ASCII text");
            }
            for (List<String> words = nextWords(); !words.get(0).equals("end_header"); words = nextWords()) {
                readLine(words, source);
            }
            if (!hasFormat) {
                throw new BadInputException("the header has no format line");
            }
        } catch (BadInputException e) {
            throw e.in("line " + lines);
        }
        source.requireRoomFor(
                bytes - 1 + elements.stream().mapToDouble(this::leastBytes).sum(),
                elements.stream()
                        .map(element -> element.count + " of " + FileFaults.quote(element.name))
                        .collect(Collectors.joining(" and ")));
    }

    private double leastBytes(Element element) {
        return (double) element.count
                * element.properties.stream()
                        .mapToInt(property -> order == null
                                ? 2
                                : Objects.requireNonNullElse(property.lengthType, property.type).bytes)
                        .sum();
    }

    private List<String> nextWords() throws IOException {
        List<String> words = List.of();
        while (words.isEmpty()) {
            lines++;
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (int next = in.read(); next != (linesEndInReturn ? '\r' : '\n'); next = in.read()) {
                if (next < 0) {
                    throw Source.truncated("before end_header");
                }
                if (line.size() == LONGEST_LINE) {
                    throw new BadInputException("it is too long for a line of a PLY header");
                }
                line.write(next);
            }
            bytes += line.size() + 1;
            words = Arrays.stream(line.toString(StandardCharsets.UTF_8).split("[\\s\\h\uFEFF]+"))
                    .filter(word -> !word.isEmpty())
                    .toList();
        }
        return words;
    }

    /** Other lines are comments, with that keyword or, from some exporters, without. */
    private void readLine(List<String> words, Source source) {
        switch (words.get(0)) {
            case "format" -> readFormat(wordOf(words, 1));
            case "element" -> {
                if (!wordOf(words, 2).matches("\\d{1,18}")) {
                    throw new BadInputException(FileFaults.quote(words.get(2)) + " is not a count");
                }
                elements.add(new Element(words.get(1), Long.parseLong(words.get(2)), new ArrayList<>()));
            }
            case "property" -> readProperty(words);
            case "comment" -> {
                if (words.size() > 2 && words.get(1).equalsIgnoreCase("TextureFile")) {
                    source.noteTexture(source.path(), String.join(" ", words.subList(2, words.size())));
                }
            }
            default -> {}
        }
    }

    private void readFormat(String format) {
        hasFormat = true;
        order = switch (format) {
            case "ascii" -> null;
            case "binary_little_endian" -> ByteOrder.LITTLE_ENDIAN;
            case "binary_big_endian" -> ByteOrder.BIG_ENDIAN;
            default -> throw new BadInputException("the format " + FileFaults.quote(format) + " is not supported");
        };
    }

    private void readProperty(List<String> words) {
        if (elements.isEmpty()) {
            throw new BadInputException("a property comes before any element");
        }
        elements.get(elements.size() - 1)
                .properties
                .add(
                        wordOf(words, 1).equals("list")
                                ? new Property(
                                        wordOf(words, 4), PlyType.named(words.get(3)), PlyType.named(words.get(2)))
                                : new Property(wordOf(words, 2), PlyType.named(words.get(1)), null));
    }

    private static String wordOf(List<String> words, int index) {
        if (index >= words.size()) {
            throw new BadInputException("this " + words.get(0) + " line is too short");
        }
        return words.get(index);
    }

    long countOf(String name) {
        return elements.stream()
                .filter(element -> element.name.equals(name))
                .mapToLong(Element::count)
                .reduce(0, (a, b) -> Math.min(a + b, 1L << 60));
    }
}
