interface TreeNode<Value> {
  key: bigint;
  value: Value;
  height: number;
  left: Tree<Value>;
  right: Tree<Value>;
}

type Tree<Value> = TreeNode<Value> | null;

/** An AVL tree, which keeps adding and removing a price level at O(log levels) whatever order prices come in. */
export class PriceTree<Value> {
  private root: Tree<Value> = null;

  /** The value with the greatest key that is at most `key`. */
  floor(key: bigint): Value | null {
    let found: Value | null = null;
    let node = this.root;
    while (node) {
      if (node.key > key) {
        node = node.left;
      } else {
        found = node.value;
        node = node.right;
      }
    }
    return found;
  }

  /** The key must be new. */
  insert(key: bigint, value: Value): void {
    this.root = insert(this.root, { key, value, height: 1, left: null, right: null });
  }

  remove(key: bigint): void {
    this.root = remove(this.root, key);
  }
}

function insert<Value>(tree: Tree<Value>, leaf: TreeNode<Value>): TreeNode<Value> {
  if (!tree) return leaf;
  if (leaf.key < tree.key) tree.left = insert(tree.left, leaf);
  else tree.right = insert(tree.right, leaf);
  return rebalance(tree);
}

function remove<Value>(tree: Tree<Value>, key: bigint): Tree<Value> {
  if (!tree) return null;
  if (key < tree.key) {
    tree.left = remove(tree.left, key);
  } else if (key > tree.key) {
    tree.right = remove(tree.right, key);
  } else {
    if (!tree.left || !tree.right) return tree.left ?? tree.right;
    let successor = tree.right;
    while (successor.left) successor = successor.left;
    tree.key = successor.key;
    tree.value = successor.value;
    tree.right = remove(tree.right, successor.key);
  }
  return rebalance(tree);
}

function heightOf<Value>(tree: Tree<Value>): number {
  return tree ? tree.height : 0;
}

function measured<Value>(node: TreeNode<Value>): TreeNode<Value> {
  node.height = 1 + Math.max(heightOf(node.left), heightOf(node.right));
  return node;
}

function rebalance<Value>(node: TreeNode<Value>): TreeNode<Value> {
  const { left, right } = node;
  const lean = heightOf(left) - heightOf(right);
  if (left && lean > 1) {
    if (heightOf(left.right) > heightOf(left.left)) node.left = rotateLeft(left);
    return rotateRight(node);
  }
  if (right && lean < -1) {
    if (heightOf(right.left) > heightOf(right.right)) node.right = rotateRight(right);
    return rotateLeft(node);
  }
  return measured(node);
}

function rotateLeft<Value>(node: TreeNode<Value>): TreeNode<Value> {
  const pivot = node.right;
  if (!pivot) return node;
  node.right = pivot.left;
  pivot.left = measured(node);
  return measured(pivot);
}

function rotateRight<Value>(node: TreeNode<Value>): TreeNode<Value> {
  const pivot = node.left;
  if (!pivot) return node;
  node.left = pivot.right;
  pivot.right = measured(node);
  return measured(pivot);
}
