package hsr.io.read.gltf;

import hsr.io.JsonField;
import hsr.io.read.Transform;
import hsr.model.Vector3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Where a node puts a primitive's vertices: morphed by the default weights, then moved by the node or by its skin. */
final class Pose {
    private record Morph(double weight, Accessor shifts) {}

    private record Influences(Accessor joints, Accessor weights) {}

    private static final Transform NOTHING = new Transform(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO, Vector3.ZERO);

    private final Accessor positions;
    private final Transform toWorld;
    private final boolean mirrors;
    private final List<Transform> joints;
    private final List<Morph> morphs = new ArrayList<>();
    private final List<Influences> influences = new ArrayList<>();

    Pose(JsonField primitive, JsonField node, Transform toWorld, List<Transform> joints, Document document)
            throws IOException {
        this.toWorld = toWorld;
        this.joints = joints;
        mirrors = toWorld.mirrors();
        JsonField attributes = primitive.get("attributes");
        positions = document.attribute(primitive, "POSITION", "VEC3");
        JsonField weights = node.get("weights").exists()
                ? node.get("weights")
                : node.get("mesh").itemOf(document.root().get("meshes")).get("weights");
        for (int k = 0; k < Math.min(weights.size(), primitive.get("targets").size()); k++) {
            JsonField shifts = primitive.get("targets").get(k).get("POSITION");
            if (shifts.exists() && weights.get(k).number() != 0) {
                morphs.add(new Morph(
                        weights.get(k).number(),
                        document.perVertex(primitive, shifts, "VEC3").requireCount(positions.count())));
            }
        }
        for (int set = 0; !joints.isEmpty() && attributes.get("JOINTS_" + set).exists(); set++) {
            influences.add(new Influences(
                    document.attribute(primitive, "JOINTS_" + set, "VEC4").requireCount(positions.count()),
                    document.attribute(primitive, "WEIGHTS_" + set, "VEC4").requireCount(positions.count())));
        }
    }

    /** For each joint of the node's skin, the map from the mesh to the world; none if it has no skin. */
    static List<Transform> jointsOf(JsonField node, NodeTree nodes, Document document) throws IOException {
        if (!node.get("skin").exists()) {
            return List.of();
        }
        JsonField skin = node.get("skin").itemOf(document.root().get("skins"));
        List<Transform> joints = new ArrayList<>();
        for (JsonField joint : skin.get("joints").items()) {
            Transform toWorld = nodes.toWorld(joint.indexIn(document.root().get("nodes")));
            JsonField unbinding = skin.get("inverseBindMatrices");
            joints.add(
                    unbinding.exists()
                            ? toWorld.after(Transform.ofColumns(document.accessor(unbinding, "MAT4")
                                    .requireCount(joints.size() + 1L)
                                    .get(joints.size())))
                            : toWorld);
        }
        return joints;
    }

    int vertexCount() {
        return positions.count();
    }

    Vector3 positionOf(int vertex) {
        Vector3 position = positions.vector(vertex);
        for (Morph morph : morphs) {
            position = position.plus(morph.shifts.vector(vertex).times(morph.weight));
        }
        return (influences.isEmpty() ? toWorld : skinAt(vertex)).apply(position);
    }

    double roundingOf(int vertex) {
        return (influences.isEmpty() ? toWorld : skinAt(vertex)).roundingAt(positions.vector(vertex));
    }

    boolean mirrorsAt(int vertex) {
        return influences.isEmpty() ? mirrors : skinAt(vertex).mirrors();
    }

    private Transform skinAt(int vertex) {
        Transform blend = NOTHING;
        for (Influences set : influences) {
            for (int k = 0; k < 4; k++) {
                double weight = set.weights.get(vertex, k);
                if (weight != 0) {
                    blend = blend.plus(weight, joints.get(set.joints.index(vertex, k, joints.size(), "joints")));
                }
            }
        }
        return blend;
    }
}
