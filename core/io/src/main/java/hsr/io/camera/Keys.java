package hsr.io.camera;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.FileFaults;
import hsr.io.JsonField;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * An object in a camera file, of which nothing is passed over. The keys that a reader asks for are followed, and it
 * lists those that are harmless. Any other key, at any depth, is refused if it looks like part of a camera, and else
 * gets a note.
 */
final class Keys {
    static final Pattern NONE = Pattern.compile("");

    /** How OpenCV and ROS store a matrix. */
    private static final Set<String> OF_A_MATRIX = Set.of("type_id", "rows", "cols", "sizes", "dt", "data");

    private final JsonField object;
    private final Notes notes;
    private PoseConvention convention;
    private final Set<String> followed = new HashSet<>();
    private final Set<String> handedOn = new HashSet<>();

    Keys(JsonField object, Notes notes, PoseConvention convention) {
        this.convention = convention;
        this.object = object;
        this.notes = notes;
    }

    /** For messages, and for looking at a key without following it. */
    JsonField object() {
        return object;
    }

    Notes notes() {
        return notes;
    }

    /** For a format in which the file chooses. */
    void mean(PoseConvention chosen) {
        convention = chosen;
    }

    JsonField get(String key) {
        followed.add(key);
        return object.get(key);
    }

    /** The values that are there, of the keys that are accepted. */
    List<JsonField> all(Predicate<String> accepts) {
        return object.keys().stream()
                .filter(accepts)
                .map(this::get)
                .filter(JsonField::exists)
                .toList();
    }

    /** An object that accounts for its own keys. */
    Keys inner(String key) {
        handedOn.add(key);
        return new Keys(object.get(key), notes, convention);
    }

    /** A list of such objects. */
    List<Keys> list(String key) {
        handedOn.add(key);
        return object.get(key).items().stream()
                .map(item -> new Keys(item, notes, convention))
                .toList();
    }

    /** After the reader's last key. The harmless ones are spelled {@linkplain Lookalikes#plain plainly}. */
    void accountForRest(Pattern harmless) {
        for (String key : object.keys()) {
            if (followed.contains(key)) {
                accountWithin(object.get(key), key, harmless);
            } else if (!handedOn.contains(key)) {
                accountFor(object, key, key, harmless);
            }
        }
    }

    private void accountFor(JsonField parent, String key, String path, Pattern harmless) {
        JsonField field = parent.get(key);
        if (!harmless.matcher(Lookalikes.plain(path)).matches()) {
            if (convention.isContradictedBy(path, field.node())) {
                throw field.fault("it says " + FileFaults.quote(field.text()) + ", which is not how this format means"
                        + " its poses; give them in our own JSON, as R and t or as cameraToWorld with its axes");
            }
            Lookalikes.of(key, field.node())
                    .filter(kind -> !Lookalikes.isOfSomethingElse(path))
                    .ifPresent(kind -> {
                        throw parent.fault(
                                "unknown key " + FileFaults.quote(key) + " looks like " + kind
                                        + ", and hsr does not follow it in this format; remove it if it is no part of the camera");
                    });
            notes.addUnusedKey(path);
        }
        accountWithin(field, path, harmless);
    }

    private void accountWithin(JsonField value, String path, Pattern harmless) {
        JsonNode node = value.node();
        if (node.isObject()) {
            for (String key : value.keys()) {
                if (node.has("data") && OF_A_MATRIX.contains(key)) {
                    accountWithin(value.get(key), path, harmless);
                } else {
                    accountFor(value, key, path + "." + key, harmless);
                }
            }
        }
        for (int k = 0; node.isArray() && k < node.size(); k++) {
            if (node.get(k).isContainerNode()) {
                accountWithin(value.get(k), path, harmless);
            }
        }
    }
}
