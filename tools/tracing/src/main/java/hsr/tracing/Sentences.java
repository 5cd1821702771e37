package hsr.tracing;

import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.trace.Step;
import hsr.model.trace.Thing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a step's parts into its texts. The result is a list of words as strings, and of things as their numbers. */
final class Sentences {
    private static final Pattern SLOT = Pattern.compile("\\{(\\d+)}");
    private static final int MOST_NAMED = 6;
    private static final int USUAL_DECIMALS = 3;
    private static final int MOST_DECIMALS = 17;

    private final Cast cast;

    Sentences(Cast cast) {
        this.cast = cast;
    }

    static Stream<Thing> thingsIn(Step step) {
        return step.parts().stream()
                .flatMap(part -> part instanceof Collection<?> several ? several.stream() : Stream.of(part))
                .filter(Thing.class::isInstance)
                .map(Thing.class::cast);
    }

    List<Object> fill(String text, List<Object> parts) {
        List<Object> words = new ArrayList<>();
        int done = 0;
        for (Matcher slot = SLOT.matcher(text); slot.find(); done = slot.end()) {
            words.add(text.substring(done, slot.start()));
            int index = Integer.parseInt(slot.group(1));
            if (index >= parts.size()) {
                throw new BadInputException("it names " + slot.group() + ", but has " + Text.count(parts.size(), "part")
                        + ", counted from 0");
            }
            add(parts.get(index), parts, words);
        }
        words.add(text.substring(done));
        words.removeIf(""::equals);
        return words;
    }

    private void add(Object part, List<Object> parts, List<Object> words) {
        if (part instanceof Thing thing) {
            words.add(cast.numberOf(thing));
        } else if (part instanceof Collection<?> several) {
            int named = 0;
            for (Object one : several.stream().limit(MOST_NAMED).toList()) {
                words.add(++named == 1 ? "" : named == several.size() ? " and " : ", ");
                add(one, parts, words);
            }
            words.add(named < several.size() ? " and " + (several.size() - named) + " more" : "");
        } else {
            words.add(part instanceof Double number ? spell(number, decimalsFor(parts)) : part.toString());
        }
    }

    /** Numbers that differ must not look the same, and depths crowd towards 1 where the near plane is close. */
    private static int decimalsFor(List<Object> parts) {
        Set<Double> numbers = parts.stream()
                .filter(Double.class::isInstance)
                .map(Double.class::cast)
                .collect(Collectors.toSet());
        double gap = numbers.stream()
                .mapToDouble(number -> Math.abs(1 - Math.abs(number)))
                .filter(any -> any > 0)
                .min()
                .orElse(1);
        return IntStream.range(Math.max(USUAL_DECIMALS, 1 - (int) Math.floor(Math.log10(gap))), MOST_DECIMALS)
                .filter(decimals -> numbers.stream()
                                .map(number -> spell(number, decimals))
                                .distinct()
                                .count()
                        == numbers.size())
                .findFirst()
                .orElse(MOST_DECIMALS);
    }

    private static String spell(double number, int decimals) {
        return Text.format("%." + (number == Math.rint(number) ? 0 : decimals) + "f", number)
                .replace('-', '−');
    }
}
