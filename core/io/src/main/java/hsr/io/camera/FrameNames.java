package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names frames after their images, so that each name is unique and can be one part of a path on any system. */
final class FrameNames {
    /** The digits after a point in a time stamp are no ending. */
    private static final Pattern ENDING = Pattern.compile("(?<=.)\\.[A-Za-z][A-Za-z0-9]{0,4}$");

    private static final Pattern UNSAFE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}:*?\"<>|]");

    private FrameNames() {}

    /** An image's path may be empty, and the frame is then named by its position. */
    static List<String> of(List<String> images) {
        List<List<String>> choices = IntStream.range(0, images.size())
                .mapToObj(position -> choicesFor(images.get(position), position))
                .toList();
        List<String> names =
                new ArrayList<>(choices.stream().map(own -> own.get(0)).toList());
        for (List<Integer> clash : clashesIn(names)) {
            int longest = clash.stream()
                    .mapToInt(frame -> choices.get(frame).size())
                    .max()
                    .orElseThrow();
            List<String> apart = IntStream.range(1, longest)
                    .mapToObj(level -> clash.stream()
                            .map(choices::get)
                            .map(own -> own.get(Math.min(level, own.size() - 1)))
                            .toList())
                    .filter(longer -> clashesIn(longer).isEmpty())
                    .findFirst()
                    .orElseGet(() -> clash.stream()
                            .map(frame -> names.get(frame) + "_" + frame)
                            .toList());
            IntStream.range(0, clash.size()).forEach(k -> names.set(clash.get(k), apart.get(k)));
        }
        clashesIn(names).stream().findFirst().ifPresent(clash -> {
            throw new BadInputException("the images " + FileFaults.quote(images.get(clash.get(0))) + " and "
                    + FileFaults.quote(images.get(clash.get(1))) + " would both be the frame "
                    + FileFaults.quote(names.get(clash.get(0))) + "; rename one");
        });
        return names;
    }

    /** The bare name, and then that with one folder more in front each time. */
    private static List<String> choicesFor(String image, int position) {
        List<String> parts = Arrays.stream(image.split("[/\\\\]"))
                .filter(part -> !part.matches("[. ]*"))
                .map(part -> UNSAFE.matcher(part).replaceAll("_"))
                .toList();
        String name = parts.isEmpty()
                ? ""
                : ENDING.matcher(parts.get(parts.size() - 1)).replaceFirst("");
        List<String> choices = new ArrayList<>(List.of(name.matches("[. ]*") ? String.valueOf(position) : name));
        for (int folder = parts.size() - 2; folder >= 0; folder--) {
            choices.add(parts.get(folder) + "_" + choices.get(choices.size() - 1));
        }
        return choices;
    }

    /** The positions that share a name. Many file systems ignore case, and how an accent is spelled. */
    private static List<List<Integer>> clashesIn(List<String> names) {
        return IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.groupingBy(frame -> Normalizer.normalize(names.get(frame), Normalizer.Form.NFC)
                        .toLowerCase(Locale.ROOT)))
                .values()
                .stream()
                .filter(frames -> frames.size() > 1)
                .toList();
    }
}
