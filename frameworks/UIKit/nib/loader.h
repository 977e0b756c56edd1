// Makes the objects of a xib, of a scene's controller, of that controller's view, or of one prototype cell.
//
// Loading has the steps that it has on iOS:
//   1. -objectForElement: makes an object with -initWithCoder:, and inside that the objects that it contains.
//   2. -finish adds the constraints, connects outlets and actions, sets the user-defined runtime attributes,
//      and then sends -awakeFromNib to each object.
#pragma once
#include "nib/document.h"

// The objects that connections can name, by the ids of their elements. It retains none of them, so a
// controller and a table can keep one for the views that they load later.
@interface _UINibScope : NSObject
- (instancetype)initWithDocument:(_UINibDocument *)document parent:(_UINibScope *)parent;
@property(nonatomic, readonly) _UINibDocument *document;
// The controller of the scene, or nil in a xib. A scope starts with that of its parent.
@property(nonatomic, weak) UIViewController *controller;
// A lookup goes on to the parent.
- (id)objectForKeyedSubscript:(NSString *)identifier;
- (void)setObject:(id)object forKeyedSubscript:(NSString *)identifier;
@end

// An element, and the object that stands for it.
@interface _UINibEntry : NSObject
+ (instancetype)entryWithElement:(_UINibElement *)element object:(id)object;
@property(nonatomic, readonly) _UINibElement *element;
@property(nonatomic, readonly) id object;
@end

@interface _UINibLoader : NSObject
- (instancetype)initWithScope:(_UINibScope *)scope;
@property(nonatomic, readonly) _UINibScope *scope;
@property(nonatomic, readonly) _UINibDocument *document;
// What this loader has made, parents first.
@property(nonatomic, readonly) NSArray<_UINibEntry *> *entries;
// Objects that it did not make, but whose connections to its own objects it must make.
@property(nonatomic, readonly) NSMutableArray<_UINibEntry *> *outsiders;

// An element that is not known becomes an object of the class `kind`, with a warning. One whose object is of
// another kind is an error.
- (id)objectForElement:(_UINibElement *)element kind:(Class)kind;
// This is for a scene's controller. `attach` runs before its attributes are set, and `creator` may be nil.
- (UIViewController *)controllerForElement:(_UINibElement *)element
                                   creator:(UIStoryboardViewControllerCreator)creator
                                    attach:(void (^)(UIViewController *controller))attach;
// Lets an object that already exists, such as a cell's content view, stand for the element.
- (void)adopt:(id)object element:(_UINibElement *)element;
- (void)finish;
@end

// Returns the class that the element's customClass names, or else `base`.
Class ui_nib_custom_class(_UINibDocument *document, _UINibElement *element, Class base, Class kind);

// The steps of loading, each of which has a file.

// Sets the properties that are attributes of the element, or values inside it. `base` is the UIKit class.
void ui_nib_set_attributes(_UINibDocument *document, _UINibElement *element, id object, Class base);
// Sets one property if `base` has it and the value has its type. NSNull stands for nil.
void ui_nib_set(id object, Class base, NSString *key, id value);
// Makes the objects inside the element, and gives them to the object.
void ui_nib_add_contents(_UINibLoader *loader, _UINibElement *element, id object, Class base);
void ui_nib_add_cells(_UINibLoader *loader, _UINibElement *element, id view);
// Returns the constraints that it made.
NSArray<_UINibEntry *> *ui_nib_add_constraints(_UINibLoader *loader);
void ui_nib_connect(_UINibLoader *loader);

// Keeps the object alive for as long as the owner.
void ui_nib_keep(id owner, id object);
