import { PictureOutlined } from '@ant-design/icons';
import { endpointOutlines, isUploadedPhoto, type LotOffer, type Part } from '@partbook/contracts';
import { Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { PackageDrawing } from './package-drawing';
import { outlineOf } from './package-outline';
import styles from './part-page.module.css';
import { useText } from './texts';

interface PartPictureProps {
  part: Part;
  offers: LotOffer[];
  chosenLotId: string | undefined;
}

/** A photo of the chosen lot, or of the cheapest that has one. Without that, the catalogue's picture. */
export function PartPicture({ part, offers, chosenLotId }: PartPictureProps): ReactNode {
  const t = useText();
  const pictured = offers.find(({ lotId, photos }) => photos.length > 0 && (chosenLotId ?? lotId) === lotId);
  const photoId = pictured?.photos[0];
  return (
    <figure className={styles.picture}>
      {pictured && photoId ? (
        <>
          <PhotosButton offer={pictured}>
            <Photo lotId={pictured.lotId} id={photoId} />
          </PhotosButton>
          <figcaption>{t('photoNote', pictured)}</figcaption>
        </>
      ) : (
        <CataloguePicture part={part} />
      )}
    </figure>
  );
}

/** The operator's photo, or else a drawing of the package. */
function CataloguePicture({ part: { mpn, photo, parameters, ...part } }: { part: Part }): ReactNode {
  const t = useText();
  const packageName = part.package || (parameters?.size ?? '');
  const outline = outlineOf(packageName);
  const hasPhoto = isUploadedPhoto(photo);
  return (
    <>
      <div>
        {hasPhoto && (
          <img src={endpointOutlines.siteImage.path.replace('{id}', photo)} alt={t('partPhotoOf', { mpn })} />
        )}
        {!hasPhoto && outline && (
          <PackageDrawing outline={outline} label={t('drawingOf', { name: packageName })} />
        )}
        {!hasPhoto && !outline && <PictureOutlined aria-hidden />}
      </div>
      <figcaption>{t(hasPhoto || outline ? 'drawingNote' : 'noPicture')}</figcaption>
    </>
  );
}

/** Opens all the photos of a lot. */
export function PhotosButton({ offer, children }: { offer: LotOffer; children: ReactNode }): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const title = `${t('lotNumber', offer)} · ${t('lotLine', offer)}`;
  return (
    <>
      <button type="button" className={styles.link} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {children}
      </button>
      {isOpen && (
        <Modal open centered title={title} footer={null} onCancel={() => setIsOpen(false)}>
          <div className={styles.photos}>
            {offer.photos.map((id) => (
              <Photo key={id} lotId={offer.lotId} id={id} />
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}

function Photo({ lotId, id }: { lotId: string; id: string }): ReactNode {
  const t = useText();
  const address = `${endpointOutlines.offerPhoto.path}?${new URLSearchParams({ lotId, id }).toString()}`;
  return <img src={address} alt={t('photoOf', { lotId })} />;
}
