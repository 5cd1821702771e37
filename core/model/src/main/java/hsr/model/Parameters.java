package hsr.model;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A name with settings, as in {@code soup:faces=1000,seed=7} or {@code newell:grid=off}. */
public final class Parameters {
    private final String text;
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Set<String> known = new LinkedHashSet<>();

    private Parameters(String text) {
        this.text = text;
        int colon = text.indexOf(':');
        if (colon < 0) {
            return;
        }
        for (String setting : text.substring(colon + 1).split(",", -1)) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw fault("expected key=value, found '" + setting + "'");
            }
            if (values.put(parts[0].strip(), parts[1].strip()) != null) {
                throw fault(parts[0] + " is given twice");
            }
        }
    }

    /** The part of the text before any settings. */
    public static String nameIn(String text) {
        return text.split(":", 2)[0];
    }

    /** Hands the text's settings to a reader, and refuses any that it did not ask for. */
    public static <T> T read(String text, Function<Parameters, T> reader) {
        Parameters parameters = new Parameters(text);
        T result = reader.apply(parameters);
        for (String key : parameters.values.keySet()) {
            if (!parameters.known.contains(key)) {
                String offer = parameters.known.isEmpty() ? "none" : String.join(", ", parameters.known);
                throw parameters.fault("unknown parameter '" + key + "'; " + nameIn(text) + " takes " + offer);
            }
        }
        return result;
    }

    public boolean has(String key) {
        known.add(key);
        return values.containsKey(key);
    }

    public int integer(String key, int otherwise, int least, int most) {
        String expected = "a whole number from " + least + " to " + most;
        int value = parse(key, otherwise, Integer::valueOf, expected);
        if (value < least || value > most) {
            throw mismatch(key, expected);
        }
        return value;
    }

    public double number(String key, double otherwise, double least, double most) {
        String expected = "a number from " + least + " to " + most;
        double value = parse(key, otherwise, Double::valueOf, expected);
        if (!(value >= least && value <= most)) {
            throw mismatch(key, expected);
        }
        return value;
    }

    public long seed() {
        return parse("seed", 1L, Long::valueOf, "a whole number");
    }

    /** One of the given words, by default the first. */
    public String choice(String key, String... words) {
        String expected = String.join(" or ", words);
        String value = parse(key, words[0], Function.identity(), expected);
        if (!List.of(words).contains(value)) {
            throw mismatch(key, expected);
        }
        return value;
    }

    private <T> T parse(String key, T otherwise, Function<String, T> parser, String expected) {
        known.add(key);
        String value = values.get(key);
        try {
            return value == null ? otherwise : parser.apply(value);
        } catch (NumberFormatException e) {
            throw mismatch(key, expected);
        }
    }

    private BadInputException mismatch(String key, String expected) {
        return fault(key + " must be " + expected + ", not '" + values.get(key) + "'");
    }

    /** Refuses settings that together make a count that is over a limit. */
    public void require(Limit limit, long count) {
        try {
            limit.require(count);
        } catch (BadInputException e) {
            throw e.in(text);
        }
    }

    /** An exception that names the text and a cause. */
    public BadInputException fault(String cause) {
        return new BadInputException(cause).in(text);
    }
}
